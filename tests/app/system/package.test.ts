import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratch } from '@support/installation';
import { runProgram, startServer } from '@support/program';
import manifest from '../../../package.json';

let packed: string[];

beforeAll(() => {
  const listing = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  packed = JSON.parse(listing)[0].files.map(({ path }) => path);
});

test('the package holds the build and the manual, and no source, test or data', () => {
  expect(packed).toEqual(expect.arrayContaining([manifest.bin.tramoia, '.env.example', 'docs/operating.md']));
  expect(
    packed.filter(
      (path) => !/^(dist\/|docs\/|package\.json|README\.md|LICEN[CS]E|\.env\.example)/.test(path),
    ),
  ).toEqual([]);
});

test('the server imports only packages that are installed with it', () => {
  const imported = packed
    .filter((path) => /^dist\/server\/.*\.js$/.test(path))
    .flatMap((path) => [
      ...readFileSync(path, 'utf8').matchAll(/(?:^import .*from |\bimport\(|\brequire\()"([^."][^"]*)"/gm),
    ])
    .map(([, specifier]) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0])
    .filter((name) => !isBuiltin(name));
  expect(imported).toContain('fastify');
  expect(imported.filter((name) => !(name in manifest.dependencies))).toEqual([]);
});

// Outside the checkout our overrides do not hold, and npm never ends resolving their peer ranges.
test("the browser's packages are bundled, not installed", () => {
  expect(Object.keys(manifest.dependencies).filter((name) => /react|refine|antd/.test(name))).toEqual([]);
});

test('the packed files serve pages and assets from another folder, with only their dependencies', async () => {
  const env = await scratch();
  const folder = join(env.DATA_DIR, 'installed');
  for (const path of packed) cpSync(path, join(folder, path));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link, 'junction');
  }
  const server = await startServer(env, ['serve'], join(folder, manifest.bin.tramoia));
  onTestFinished(() => server.stop());
  expect(server.output).toContain('Create the first administrator');

  const page = await fetch(`${server.url}/login`);
  expect([page.status, page.headers.get('content-encoding')]).toEqual([200, 'gzip']);
  const script = /<script type="module" src="([^"]+)"/.exec(await page.text())[1];
  const { headers } = await fetch(server.url + script, { headers: { 'accept-encoding': 'br' } });
  expect(headers.get('content-encoding')).toBe('br');
  expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
});

test('wrong settings stop the start, each with its reason', async () => {
  expect(
    await runProgram(['serve'], { ...(await scratch()), PORT: 'eighty', SMTP_URL: 'mail.example.org' }),
  ).toEqual({
    code: 1,
    output:
      'tramoia: PORT must be a number from 1 to 65535; SMTP_URL must be an smtp:// or smtps:// address\n',
  });
});

test.each([
  [
    ['serve'],
    { TRUST_PROXY: '999.1.1.1' },
    'TRUST_PROXY must be true, false or the addresses of the proxies',
  ],
  [['serve', '--port', '4000'], {}, "Unknown option '--port'"],
  [['verify-chain'], {}, 'There is no database in'],
])('%j with %j is refused in one line', async (args, settings, reason) => {
  const { code, output } = await runProgram(args, { ...(await scratch()), ...settings });
  expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringContaining(`tramoia: ${reason}`)]]);
});
