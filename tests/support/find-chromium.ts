import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell opens a window in a third of the time.
const PACKAGES = ['chromium-headless-shell', 'chromium'];
const NAMES = [...PACKAGES, 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function locate() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

function install() {
  const run = (command: string, ...args: string[]) =>
    spawnSync(command, args, { stdio: 'inherit' }).status === 0;
  const isRoot = process.getuid?.() === 0;
  if (isRoot && run('apt-get', 'update') && PACKAGES.some((name) => run('apt-get', 'install', '-y', name)))
    return;
  run('npx', 'playwright', 'install', 'chromium');
}

/** The browser tests are never skipped: without a browser, one is installed or the run fails. */
export function findChromium() {
  if (!locate()) install();
  const path = locate();
  if (path) return path;
  console.error(
    'No browser for the tests: install Chromium (apt-get install chromium), or set CHROMIUM_PATH.',
  );
  return process.exit(1);
}
