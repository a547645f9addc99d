import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Each file, and the one that it imports. */
const IMPORTS = {
  'platform/domain/knows.ts': '@modules/users',
  'modules/users/upward.ts': '@modules/invoices',
  'modules/users/onto-a-new-one.ts': '@modules/vehicles',
  'modules/invoices/inner.ts': '@modules/users/resource',
  'modules/invoices/web/page.ts': '../server/a',
  'modules/invoices/server/a.ts': './b',
  'modules/invoices/server/b.ts': './a',
  'modules/home/sideways.ts': '@modules/quarter',
  'modules/invoices/allowed.ts': '@modules/users',
};
const TARGETS = ['users/index', 'users/resource', 'invoices/index', 'quarter/index', 'vehicles/index'];

test('every kind of forbidden import fails the check', () => {
  const root = mkdtempSync(join(tmpdir(), 'tramoia-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, 'src', path)), { recursive: true });
    writeFileSync(join(root, 'src', path), text);
  };
  for (const [path, target] of Object.entries(IMPORTS)) write(path, `import '${target}';`);
  for (const path of TARGETS) write(`modules/${path}.ts`, 'export {};');
  for (const path of ['.dependency-cruiser.cjs', 'tsconfig.json', 'src/app/layers.json'])
    cpSync(path, join(root, path));

  const { status, stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), ['src'], { cwd: root });

  const broken = [...String(stdout).matchAll(/error ([\w-]+): src\/(\S+)/g)].map(
    ([, rule, path]) => `${rule} ${path}`,
  );
  expect(broken.sort()).toEqual([
    'modules-import-downward modules/users/onto-a-new-one.ts',
    'modules-import-downward modules/users/upward.ts',
    'modules-meet-through-index modules/invoices/inner.ts',
    'no-cycle modules/invoices/server/a.ts',
    'overviews-can-be-deleted modules/home/sideways.ts',
    'platform-knows-no-module platform/domain/knows.ts',
    'web-imports-no-server modules/invoices/web/page.ts',
  ]);
  expect(status).not.toBe(0);
});
