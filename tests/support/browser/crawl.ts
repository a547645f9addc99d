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

/** The specification's routes, and one of each further kind of page that they link to. */
export async function crawl(
  demo,
  user: string,
  prefix: string,
  check?: (path: string, html: string, status: number) => void,
  start = [...LISTS, ...OTHERS],
) {
  const cookie = `tramoia_auth_token=${(await demo.as(user)).token}`;
  const kindOf = (path: string) => path.replace(/^\/help\/.+/, '/help/:name').replace(/\d+/g, ':id');
  const pages = new Map(start.map((path) => [kindOf(path), path]));
  for (const path of pages.values()) {
    const response = await fetch(demo.url + prefix + path, { headers: { cookie }, redirect: 'manual' });
    const html = await response.text();
    check?.(path, html, response.status);
    for (const [, link] of html.matchAll(new RegExp(`<a [^>]*href="${prefix}(/[^"?#]*)`, 'g')))
      if (!pages.has(kindOf(link))) pages.set(kindOf(link), link);
  }
  return [...pages.values()];
}
