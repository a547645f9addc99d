import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function locate() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

function install() {
  const run = (command: string, ...args: string[]) =>
    spawnSync(command, args, { stdio: 'inherit' }).status === 0;
  const isRoot = process.getuid?.() === 0;
  if (isRoot && run('apt-get', 'update') && run('apt-get', 'install', '-y', 'chromium')) return;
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
