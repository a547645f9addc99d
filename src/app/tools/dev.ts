import { existsSync } from 'node:fs';
import { createServer } from 'vite';
import type { RenderPage } from '@platform/domain/page';
import type { FrontEnd } from '@platform/server/http/pages';

if (existsSync('.env')) process.loadEnvFile();

const vite = await createServer({ appType: 'custom', server: { middlewareMode: true } });

const load = <Module>(path: string): Promise<Module> => vite.ssrLoadModule(path) as Promise<Module>;

const frontEnd: FrontEnd = {
  hotReload: true,
  assets: { manifest: { 'src/app/entry-client.tsx': { file: 'src/app/entry-client.tsx' } }, themeStyles: {} },
  async serveAssets(api) {
    api.addHook('onRequest', (request, reply, done) => vite.middlewares(request.raw, reply.raw, done));
  },
  async render(request) {
    const { render } = await load<{ render: RenderPage }>('/src/app/entry-server.tsx');
    const answer = await render(request);
    return 'html' in answer ? { ...answer, html: await vite.transformIndexHtml('/', answer.html) } : answer;
  },
};

async function start(): Promise<() => Promise<void>> {
  const { readConfig } = await load<typeof import('@platform/server/config')>(
    '/src/platform/server/config.ts',
  );
  const { openServices } = await load<typeof import('../services')>('/src/app/services.ts');
  const { serve } = await load<typeof import('../commands/serve')>('/src/app/commands/serve.ts');
  return serve(await openServices(readConfig(process.env)), frontEnd);
}

// The browser's code reloads by itself; the server is restarted when its own changes.
let running: Promise<(() => Promise<void>) | void> = Promise.resolve(await start());
let pending: NodeJS.Timeout | undefined;

function restart(): void {
  running = running
    .then((stop) => stop?.())
    .then(start)
    .catch(console.error);
}

// Adding or removing a file counts too, as modules register by their location. A checkout changes many at once.
vite.watcher.on('all', (_, path) => {
  if (!/[\\/](src|locales)[\\/]/.test(path) || /[\\/]web[\\/]/.test(path)) return;
  clearTimeout(pending);
  pending = setTimeout(restart, 200);
});
