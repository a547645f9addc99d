import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR_MS } from '@platform/domain/dates';
import type { Location } from '../db/open';
import { removeAbandoned } from '../disk';

const PREFIX = 'scratch-';
const ABANDONED_MS = 3 * HOUR_MS;

/** A private folder beside the database, where unencrypted copies may lie while `work` lasts. */
export async function inScratch<Result>(
  { dataDir }: Location,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await removeAbandoned(dataDir, (name) => name.startsWith(PREFIX), ABANDONED_MS);
  const folder = await mkdtemp(join(dataDir, PREFIX));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
