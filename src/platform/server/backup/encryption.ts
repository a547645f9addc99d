/** Off-site copies are in the age format (https://age-encryption.org/v1), so they open without Tramoia too. */
import { createReadStream, createWriteStream } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '../config';
import type { Key, Keyring } from '../secrets/keyring';

const FIRST_WORD = 'age-encryption.org/';

const reading = (path: string) => Readable.toWeb(createReadStream(path)) as ReadableStream<Uint8Array>;
const writing = (path: string) => Writable.toWeb(createWriteStream(path, { mode: 0o600 }));

export const isEncrypted = async (path: string): Promise<boolean> =>
  (await buffer(createReadStream(path, { end: FIRST_WORD.length - 1 }))).toString() === FIRST_WORD;

export async function encryptFile(from: string, to: string, key: Key): Promise<void> {
  const { Encrypter, identityToRecipient } = await import('age-encryption');
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(key.identity));
  await (await encrypter.encrypt(reading(from))).pipeTo(writing(to));
}

/** Every byte is authenticated, the end included. After a failure `to` holds a part, which must be thrown away. */
export async function decryptFile(from: string, to: string, keys: Keyring): Promise<void> {
  const { Decrypter } = await import('age-encryption');
  const decrypter = new Decrypter();
  for (const { identity } of keys) decrypter.addIdentity(identity);
  try {
    await (await decrypter.decrypt(reading(from))).pipeTo(writing(to));
  } catch (error) {
    // A full disk says nothing of the copy.
    if (error instanceof Error && 'syscall' in error) throw error;
    throw new Error(
      messageOf(error).includes('no identity matched')
        ? 'it was encrypted with another key, or its start was altered'
        : 'it was cut short or altered',
      { cause: error },
    );
  }
}
