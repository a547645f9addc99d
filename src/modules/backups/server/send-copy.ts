import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { OffsiteCopy, OffsiteStep } from '@platform/domain/backups';
import { checkRoom } from '@platform/server/backup/backup-folder';
import { encryptFile } from '@platform/server/backup/encryption';
import { openBackup } from '@platform/server/backup/open-backup';
import { inScratch } from '@platform/server/backup/scratch';
import { writeBackup } from '@platform/server/backup/write-backup';
import { messageOf } from '@platform/server/config';
import type { BaseContext } from '@platform/server/context';
import { copyName, listCopies, storeOf } from '@platform/server/offsite/copies';
import type { OffsiteSettings } from '@platform/server/offsite/settings';
import type { Store } from '@platform/server/offsite/store';
import { findKeys } from '@platform/server/secrets/key-file';
import type { Key } from '@platform/server/secrets/keyring';
import { expiredCopies } from '../domain/retention';

export interface Outcome {
  /** The copy is in the store, and was restored from there. Only pruning can fail after that. */
  isChecked: boolean;
  copies?: OffsiteCopy[];
  failure?: { step: OffsiteStep; reason: string };
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

async function writeEncrypted(ctx: BaseContext, path: string, key: Key): Promise<void> {
  const plain = `${path}.plain`;
  await checkRoom(ctx.config, ctx.config.dataDir, 2);
  await writeBackup(ctx.config, plain);
  await encryptFile(plain, path, key);
  await rm(plain);
}

/** As `restore` would after a disaster: from the store, and with the keys as they are on disk now. */
async function restoreToScratch(
  ctx: BaseContext,
  store: Store,
  file: string,
  scratch: string,
): Promise<void> {
  const path = join(scratch, file);
  const sent = await hashOf(path);
  await rm(path);
  await store.download(file, path);
  if ((await hashOf(path)) !== sent) {
    // Left there it would pass for the newest backup. One that fails further on stays: it may be the best there is.
    await store.remove(file);
    throw new Error('The store returned something other than what was sent');
  }
  const keys = await findKeys(ctx.config);
  if (keys.length === 0) throw new Error('The key file is gone. Put your copy of it back before any restart');
  await openBackup(path, scratch, keys).catch((error: unknown) => {
    throw new Error(`${file} cannot be restored: ${messageOf(error)}`);
  });
}

/** A copy under a key that this installation lacks may be another's, so it stays. Returns what is left. */
async function prune(
  ctx: BaseContext,
  store: Store,
  settings: OffsiteSettings,
  newest: string,
): Promise<OffsiteCopy[]> {
  const copies = await listCopies(store);
  const own = copies.filter(({ keyId }) => ctx.keys.some(({ id }) => id === keyId));
  if (!own.some(({ file }) => file === newest)) throw new Error('The store does not list the new copy');
  const expired = expiredCopies(own, settings, ctx.now);
  for (const { file } of expired) await store.remove(file);
  return copies.filter((copy) => !expired.includes(copy));
}

/** Old copies go only once the new one has been fetched back and restored. */
export async function sendCopy(ctx: BaseContext, settings: OffsiteSettings): Promise<Outcome> {
  let step: OffsiteStep = 'write';
  let isChecked = false;
  try {
    const [key] = ctx.keys;
    if (!key) throw new Error('There is no key to encrypt it with');
    const [store, file] = [storeOf(settings), copyName(ctx.now, key.id)];
    await inScratch(ctx.config, async (scratch) => {
      await writeEncrypted(ctx, join(scratch, file), key);
      step = 'send';
      await store.upload(file, join(scratch, file));
      step = 'check';
      await restoreToScratch(ctx, store, file, scratch);
    });
    [step, isChecked] = ['prune', true];
    return { isChecked, copies: await prune(ctx, store, settings, file) };
  } catch (error) {
    return { isChecked, failure: { step, reason: messageOf(error).slice(0, 500) } };
  }
}
