import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Rolldown } from 'vite';
import { PRELOADER, RELEASE_FILE, type PageAssets } from '@platform/domain/page';
import { withoutUnusedParts } from './unused-parts';

const INPUTS = ['src', 'locales', 'public', 'package.json', 'package-lock.json', 'vite.config.ts'];
const STAMP = 'dist/.inputs';

/**
 * Scripts compress better together, and each file costs a phone a round trip. So all that a list page needs is one
 * file, and what most other screens add is another. The login page needs neither.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  { name: 'start', test: /node_modules\/(dayjs\/dayjs|@babel\/runtime)/ },
  { name: 'start', test: /web\/(layout\/(Logo|LanguageSwitch)|languages\/assemble|shell\/use-hydrated)/ },
  {
    name: 'lists',
    test: /web\/(layout\/(DefaultLayout|LinkButton)|crud\/(list\/ListPage|show\/RecordWarnings))\.tsx/,
  },
  { name: 'parts', test: /node_modules|src\/platform\//, minShareCount: 12 },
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
  const { withoutExtractedStyles } = await import('./antd-styles');
  await build({
    logLevel: 'warn',
    plugins: [withoutUnusedParts, withoutExtractedStyles],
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

function writeAsset(name: string, extension: string, content: string): string {
  const file = `assets/${name}-${digest(content)}.${extension}`;
  writeFileSync(join('dist/client', file), content);
  return file;
}

async function writePageAssets(release: string): Promise<void> {
  const { extractThemeStyles } = await import('./antd-styles');
  const themeStyles = Object.entries(extractThemeStyles()).map(
    ([theme, css]) => [theme, writeAsset(`antd-${theme}`, 'css', css)] as const,
  );
  const manifest = JSON.parse(readFileSync('dist/client/manifest.json', 'utf8')) as PageAssets['manifest'];
  rmSync('dist/client/manifest.json');
  const assets: PageAssets = {
    release,
    manifest,
    themeStyles: Object.fromEntries(themeStyles),
    preloader: writeAsset('preload', 'js', PRELOADER),
  };
  writeFileSync('dist/page-assets.json', JSON.stringify(assets));
  writeFileSync(join('dist/client', RELEASE_FILE), release);
}

/** Chromium then compiles them on another thread while they download, and not call by call while the page starts. */
function markForEagerCompilation(): void {
  const largest = filesUnder('dist/client').filter((path) => /\b(entry-client|lists)-[\w-]+\.js$/.test(path));
  for (const path of largest)
    writeFileSync(path, `//# allFunctionsCalledOnLoad\n${readFileSync(path, 'utf8')}`);
}

async function precompress(): Promise<void> {
  const paths = filesUnder('dist/client').filter((file) => /\.(js|css|svg)$/.test(file));
  await Promise.all(
    paths.map(async (path) => {
      const content = readFileSync(path);
      writeFileSync(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
      writeFileSync(`${path}.br`, await promisify(brotliCompress)(content));
    }),
  );
}

const inputs = fingerprint();
const isCurrent = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === inputs;
if (!isCurrent || !process.argv.includes('--if-needed')) {
  console.log('Building Tramoia…');
  process.env.NODE_ENV = 'production';
  rmSync('dist', { recursive: true, force: true });
  await bundle(inputs);
  await writePageAssets(inputs);
  markForEagerCompilation();
  await precompress();
  writeFileSync(STAMP, inputs);
}
