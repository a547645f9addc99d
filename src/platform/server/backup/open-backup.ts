import { existsSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Keyring } from '../secrets/keyring';
import { decryptFile, isEncrypted } from './encryption';
import { findFault } from './sqlite-file';

/**
 * Makes a database of the backup in the scratch folder, checks it, and returns its path. The backup itself is
 * never changed. An error's message says what is wrong with "it".
 */
export async function openBackup(file: string, scratch: string, keys: Keyring): Promise<string> {
  const copy = join(scratch, 'backup.sqlite');
  if (await isEncrypted(file)) {
    if (keys.length === 0) throw new Error('it is encrypted. Name its key file with --key');
    await decryptFile(file, copy, keys);
  } else {
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    // The file of a server that was killed has its last commits beside it.
    if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${copy}-wal`);
  }
  const fault = await findFault(copy);
  if (fault) throw new Error(fault);
  return copy;
}
