import { LANGUAGE_TAGS } from '@platform/domain/locales';
import { PRELOADS_ID, type PageAssets } from '@platform/domain/page';
import { BOOT_ID, ROOT_ID, type Boot } from '../runtime';
import { GREEN } from './themes';

const ENTRY = 'src/app/entry-client.tsx';
/** As in base.css. */
const FONT_MEDIA = '(min-width: 641px)';

interface RenderedPage {
  title: string;
  markup: string;
  /** The names of the components that its routes loaded. */
  sources: string[];
  boot: Boot;
}

const escapeText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const preloadLink = (file: string): string => `<link rel="modulepreload" href="/${file}">`;

/** The chunks of these modules and of all that they import. */
function chunksOf(manifest: PageAssets['manifest'], modules: string[]): string[] {
  const reached = new Set(modules);
  for (const module of reached) manifest[module]?.imports?.forEach((imported) => reached.add(imported));
  return [...reached].flatMap((module) => manifest[module]?.file ?? []);
}

export function htmlDocument(
  { title, markup, sources, boot }: RenderedPage,
  { manifest, themeStyles, preloader }: PageAssets,
): string {
  const theme = boot.account?.theme ?? 'light';
  const modules = Object.keys(manifest);
  const pages = modules.filter((module) =>
    sources.some((source) => module.endsWith(`/${source}.tsx`) || module.startsWith(`_${source}-`)),
  );
  const first = chunksOf(manifest, [ENTRY]);
  const later = chunksOf(manifest, [`src/platform/web/languages/${boot.locale}.ts`, ...pages]).filter(
    (file) => !first.includes(file),
  );
  const styles = [themeStyles[theme] ?? [], chunksOf(manifest, ['style.css'])].flat();
  const fonts = chunksOf(
    manifest,
    modules.filter((module) => module.endsWith('.woff2')),
  );
  return [
    `<!doctype html><html lang="${LANGUAGE_TAGS[boot.locale]}" data-theme="${theme}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeText(title)}</title><meta name="theme-color" content="${GREEN}">`,
    '<link rel="icon" href="/favicon.svg" type="image/svg+xml"><link rel="apple-touch-icon" href="/apple-touch-icon.png">',
    '<link rel="manifest" href="/manifest.webmanifest">',
    ...fonts.map(
      (file) => `<link rel="preload" href="/${file}" as="font" media="${FONT_MEDIA}" crossorigin>`,
    ),
    ...styles.map((file) => `<link rel="stylesheet" href="/${file}">`),
    ...first.map(preloadLink),
    // On a slow network these would take the stylesheets' bandwidth, and nothing is drawn before those arrive.
    // A module runs only after them, and the entry keeps the line busy meanwhile.
    `<template id="${PRELOADS_ID}">${later.map(preloadLink).join('')}</template>`,
    preloader ? `<script type="module" src="/${preloader}"></script>` : '',
    `<script type="module" src="/${manifest[ENTRY]?.file}"></script>`,
    `</head><body><div id="${ROOT_ID}">${markup}</div>`,
    `<script type="application/json" id="${BOOT_ID}">${JSON.stringify(boot).replaceAll('<', '\\u003c')}</script>`,
    '</body></html>',
  ].join('');
}
