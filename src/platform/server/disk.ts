import { randomUUID } from 'node:crypto';
import { open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HOUR_MS } from '@platform/domain/dates';

/** Follows the name of a file that is still being written. */
export const PARTIAL = '.partial';

/** For a file, or for a folder whose names have changed. */
export async function syncToDisk(path: string): Promise<void> {
  // Windows can neither open a folder nor sync a file that is open for reading.
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/** The file gets its name only once it is whole and on disk, so no kill leaves half of one. */
export async function writeAtomically(
  path: string,
  write: (partial: string) => Promise<void>,
  putInPlace = rename,
): Promise<void> {
  const partial = `${path}${PARTIAL}.${randomUUID()}`;
  try {
    await write(partial);
    await syncToDisk(partial);
    await putInPlace(partial, path);
    await syncToDisk(dirname(path));
  } finally {
    await rm(partial, { force: true });
  }
}

export const filesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** Removes what a process that was killed halfway left behind. */
export async function removeAbandoned(
  folder: string,
  isTemporary: (name: string) => boolean,
  afterMs = HOUR_MS,
): Promise<void> {
  for (const name of (await filesIn(folder)).filter(isTemporary)) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found && found.mtimeMs < Date.now() - afterMs)
      await rm(join(folder, name), { recursive: true, force: true });
  }
}
