import { copyFile, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { removeAbandoned } from '../backup/backup-folder';
import { syncToDisk } from '../backup/sqlite-file';
import { PARTIAL } from '../backup/write-backup';
import type { Store } from './store';

/** The folder is never created: if its disk is not mounted, the copy must fail and not land on this one. */
export const folderStore = (folder: string): Store => ({
  async list() {
    const files = (await readdir(folder)).filter((file) => file.endsWith('.age'));
    return Promise.all(files.map(async (file) => ({ file, bytes: (await stat(join(folder, file))).size })));
  },
  async upload(file, fromPath) {
    await removeAbandoned(folder, `.sqlite.age${PARTIAL}`);
    const partial = join(folder, file + PARTIAL);
    try {
      await copyFile(fromPath, partial);
      await syncToDisk(partial);
      await rename(partial, join(folder, file));
      await syncToDisk(folder);
    } finally {
      await rm(partial, { force: true });
    }
  },
  download: (file, toPath) => copyFile(join(folder, file), toPath),
  remove: (file) => rm(join(folder, file), { force: true }),
});
