import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR_MS } from '@platform/domain/dates';
import type { Location } from '../db/open';

const PREFIX = 'scratch-';
const ABANDONED_MS = 3 * HOUR_MS;

/** What a process that was killed halfway left behind. */
async function removeAbandoned(dataDir: string): Promise<void> {
  for (const name of (await readdir(dataDir)).filter((each) => each.startsWith(PREFIX))) {
    const found = await stat(join(dataDir, name)).catch(() => undefined);
    if (found && found.mtimeMs < Date.now() - ABANDONED_MS)
      await rm(join(dataDir, name), { recursive: true, force: true });
  }
}

/** A private folder beside the database, where unencrypted copies may lie while `work` lasts. */
export async function inScratch<Result>(
  { dataDir }: Location,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await removeAbandoned(dataDir);
  const folder = await mkdtemp(join(dataDir, PREFIX));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
