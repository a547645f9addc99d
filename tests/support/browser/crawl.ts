const MODULES = {
  bills: ['contracts', 'invoices', 'payrolls', 'payrolls/settlements'],
  network: ['challenges', 'directory', 'employment', 'news', 'regulations'],
  production: ['contacts', 'routesheets', 'trips'],
  promotion: ['clipping', 'material'],
  security: ['academy', 'health-monitoring', 'ppe', 'risk-analysis', 'training'],
};
export const LISTS = [
  '/projects',
  '/projects/bookings',
  '/users',
  ...Object.entries(MODULES).flatMap(([area, lists]) => lists.map((list) => `/modules/${area}/${list}`)),
];
const OTHERS = [
  ...['/homepage', '/profile', '/settings', '/modules', '/admin', '/help'],
  ...Object.keys(MODULES).map((area) => `/modules/${area}`),
  ...['contacts', 'edit', 'employees', 'projects'].map((page) => `/users/5/${page}`),
];

/** Checks the page at a path, and returns the HTML that the server sent for it. */
export type Visit = (path: string) => Promise<string>;

/** Visits the specification's routes, and one of each further kind of page that they link to. Returns their paths. */
export async function crawl(prefix: string, visit: Visit, start = [...LISTS, ...OTHERS]) {
  const kindOf = (path: string) => path.replace(/^\/help\/.+/, '/help/:name').replace(/\d+/g, ':id');
  const pages = new Map(start.map((path) => [kindOf(path), path]));
  for (const path of pages.values())
    for (const [, link] of (await visit(path)).matchAll(new RegExp(`<a [^>]*href="${prefix}(/[^"?#]*)`, 'g')))
      if (!pages.has(kindOf(link))) pages.set(kindOf(link), link);
  return [...pages.values()];
}
