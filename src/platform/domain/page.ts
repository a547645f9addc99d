/** The contract between the HTTP server and the one rendering entry, `app/entry-server`. */

export interface ApiAnswer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** A GET against the API, made on behalf of the page being rendered. */
export type ApiTransport = (path: string, headers: Record<string, string>) => Promise<ApiAnswer>;

/** Holds the name of the release that is being served. */
export const RELEASE_FILE = '/release.txt';

/** The template that holds the links to a page's later scripts, its texts first. */
export const PRELOADS_ID = 'tramoia-preloads';

/** Downloads the texts, and then the rest. On a slow line the entry thus arrives first, and runs while the rest does. */
export const PRELOADER = `const { content } = document.getElementById('${PRELOADS_ID}');
content.firstChild.onload = () => document.head.append(content);
document.head.append(content.firstChild);`;

export interface PageAssets {
  /** Differs from one build to the next. There is none while developing. */
  release?: string;
  /** Vite's manifest: the chunk of each source module, with its imports. */
  manifest: Record<string, { file: string; imports?: string[] }>;
  /** antd's stylesheet, by theme. */
  themeStyles: Record<string, string>;
  /** The file that holds `PRELOADER`. */
  preloader?: string;
}

export interface PageRequest {
  /** Path and query. */
  url: string;
  token?: string;
  /** Empty where this server is the API. */
  apiBaseUrl: string;
  transport: ApiTransport;
  assets: PageAssets;
  onError: (error: unknown) => void;
}

export type PageAnswer = { status: number; html: string } | { redirectTo: string };

export type RenderPage = (request: PageRequest) => Promise<PageAnswer>;
