import { copyFile, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PARTIAL, removeAbandoned, writeAtomically } from '../disk';
import type { Store } from './store';

/** The folder is never created: if its disk is not mounted, the copy must fail and not land on this one. */
export const folderStore = (folder: string): Store => ({
  async list() {
    const files = (await readdir(folder)).filter((file) => file.endsWith('.age'));
    return Promise.all(files.map(async (file) => ({ file, bytes: (await stat(join(folder, file))).size })));
  },
  async upload(file, fromPath) {
    await removeAbandoned(folder, (name) => name.includes(`.sqlite.age${PARTIAL}`));
    await writeAtomically(join(folder, file), (partial) => copyFile(fromPath, partial));
  },
  download: (file, toPath) => copyFile(join(folder, file), toPath),
  remove: (file) => rm(join(folder, file), { force: true }),
});
