import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { PageAssets, RenderPage } from '@platform/domain/page';
import type { FrontEnd } from './pages';

/** The build puts every server chunk directly in `dist/server`. */
const DIST = join(import.meta.dirname, '..');

function cacheControlOf(path: string): string {
  // Names under assets/ carry a hash of their content.
  if (basename(dirname(path)) === 'assets') return 'public, max-age=31536000, immutable';
  // These two announce a new release.
  return /^(release|service-worker)\./.test(basename(path)) ? 'no-cache' : 'public, max-age=3600';
}

export function builtFrontEnd(): FrontEnd {
  const entry = pathToFileURL(join(DIST, 'render/entry-server.js')).href;
  return {
    // Loaded by the first page, so that an instance that serves only the API never holds it.
    render: async (request) =>
      ((await import(/* @vite-ignore */ entry)) as { render: RenderPage }).render(request),
    assets: JSON.parse(readFileSync(join(DIST, 'page-assets.json'), 'utf8')) as PageAssets,
    serveAssets: async (api) => {
      await api.register(fastifyStatic, {
        root: join(DIST, 'client'),
        wildcard: false,
        index: false,
        preCompressed: true,
        cacheControl: false,
        globIgnore: ['**/*.br', '**/*.gz'],
        setHeaders: (response, path) => {
          response.setHeader('cache-control', cacheControlOf(path));
          response.setHeader('vary', 'accept-encoding');
        },
      });
    },
  };
}
