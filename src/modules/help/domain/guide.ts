export const HELP_PATH = '/help';
export const GUIDES_URL = '/api/guides';

export type Topic =
  'basics' | 'ownWork' | 'jobs' | 'billing' | 'paying' | 'books' | 'safety' | 'network' | 'running';

export interface GuideSummary {
  name: string;
  topic: Topic;
  title: string;
  summary: string;
}

export interface Guide extends GuideSummary {
  /** Markdown. Its links are paths of this application. */
  body: string;
}

export const guidePath = (name: string): string => `${HELP_PATH}/${name}`;

/** A list, its forms and its records' pages share their guides: `/users/5/edit` has those of `/users`. */
export const screenOf = (path: string): string =>
  path.startsWith(`${HELP_PATH}/`) ? HELP_PATH : path.replace(/\/((\d+|create)(\/.*)?)?$/, '');
