import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';
import { RELEASE_FILE, type PageAssets } from '@platform/domain/page';
import { withoutUnusedParts } from './unused-parts';

const INPUTS = ['src', 'locales', 'public', 'package.json', 'package-lock.json', 'vite.config.ts'];
const STAMP = 'dist/.inputs';

/** Scripts compress better together, so the libraries that most screens share are one file. The login page needs none of it. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  { name: 'start', test: /node_modules\/(dayjs\/dayjs|@babel\/runtime)/ },
  { name: 'screens', test: /node_modules/, minShareCount: 60 },
];

const digest = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

const filesUnder = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];

const fingerprint = (): string =>
  digest(
    INPUTS.filter((path) => existsSync(path))
      .flatMap(filesUnder)
      .map((path) => path + digest(readFileSync(path)))
      .join(),
  );

async function bundle(release: string): Promise<void> {
  const { build } = await import('vite');
  await build({
    logLevel: 'warn',
    plugins: [withoutUnusedParts],
    build: {
      outDir: 'dist/client',
      manifest: 'manifest.json',
      // One stylesheet, so that a server-rendered page is fully styled before any script runs.
      cssCodeSplit: false,
      chunkSizeWarningLimit: 1_000,
      reportCompressedSize: false,
      rolldownOptions: {
        input: 'src/app/entry-client.tsx',
        treeshake: { moduleSideEffects: hasSideEffects },
        output: { codeSplitting: { groups: CHUNKS } },
      },
    },
  });
  await build({
    logLevel: 'warn',
    publicDir: false,
    // A browser replaces the worker when its text changes.
    define: { 'import.meta.env.RELEASE': JSON.stringify(release) },
    build: {
      outDir: 'dist/client',
      emptyOutDir: false,
      rolldownOptions: {
        input: 'src/app/entry-worker.ts',
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  });
  await build({
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      outDir: 'dist/render',
      ssr: 'src/app/entry-server.tsx',
      rolldownOptions: { treeshake: { moduleSideEffects: hasSideEffects } },
    },
  });
  await build({
    logLevel: 'warn',
    publicDir: false,
    build: {
      outDir: 'dist/server',
      ssr: true,
      rolldownOptions: {
        input: ['src/app/cli.ts', 'src/platform/server/threads/tasks.ts'],
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

function hasSideEffects(id: string): boolean | undefined {
  // refine imports these for parts that we never use, and they do not declare themselves removable.
  const isUnusedByUs =
    /node_modules\/(@ant-design\/pro-|react-markdown|remark-|papaparse|@refinedev\/devtools)/.test(id);
  // Or a page that takes one part from a module's index.ts would load them all.
  const isModuleCode = /src\/modules\/.*\.tsx?$/.test(id);
  return isUnusedByUs || isModuleCode ? false : undefined;
}

async function writePageAssets(release: string): Promise<void> {
  const { extractThemeStyles } = await import('./extract-styles');
  const themeStyles = Object.entries(extractThemeStyles()).map(([theme, css]) => {
    const file = `assets/antd-${theme}-${digest(css)}.css`;
    writeFileSync(join('dist/client', file), css);
    return [theme, file] as const;
  });
  const manifest = JSON.parse(readFileSync('dist/client/manifest.json', 'utf8')) as PageAssets['manifest'];
  rmSync('dist/client/manifest.json');
  const assets: PageAssets = { release, manifest, themeStyles: Object.fromEntries(themeStyles) };
  writeFileSync('dist/page-assets.json', JSON.stringify(assets));
  writeFileSync(join('dist/client', RELEASE_FILE), release);
}

function precompress(): void {
  for (const path of filesUnder('dist/client').filter((file) => /\.(js|css|svg)$/.test(file))) {
    const content = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(
      `${path}.br`,
      brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
    );
  }
}

const inputs = fingerprint();
const isCurrent = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === inputs;
if (!isCurrent || !process.argv.includes('--if-needed')) {
  console.log('Building Tramoia…');
  process.env.NODE_ENV = 'production';
  rmSync('dist', { recursive: true, force: true });
  await bundle(inputs);
  await writePageAssets(inputs);
  precompress();
  writeFileSync(STAMP, inputs);
}
