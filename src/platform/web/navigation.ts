export const HOME = '/homepage';
export const LOGIN = '/login';
export const SECOND_FACTOR = '/second-factor';

const PROBE_ORIGIN = 'http://local.invalid';

/** Asks the URL parser, since `//host`, `/\host` and `/\t/host` all leave the site. */
export function isLocalPath(to: string): boolean {
  if (!to.startsWith('/') || !URL.canParse(to, PROBE_ORIGIN)) return false;
  const url = new URL(to, PROBE_ORIGIN);
  return url.origin === PROBE_ORIGIN && !url.pathname.startsWith('//');
}

/** The login page, or another that comes first, remembering the page that was asked for. */
export const loginPathFor = (path: string, first = LOGIN): string =>
  ['/', HOME].includes(path) ? first : `${first}?${new URLSearchParams({ next: path }).toString()}`;

export function pageAfterLogin(search: string): string {
  const next = new URLSearchParams(search).get('next') ?? '';
  if (!isLocalPath(next)) return HOME;
  const url = new URL(next, PROBE_ORIGIN);
  return url.pathname + url.search;
}
