import { createSecretKey, hkdfSync, type KeyObject } from 'node:crypto';
import { StartupError } from '../config';

/** One key serves for the secrets in the database and for the off-site copies, so there is one thing to keep. */
export interface Key {
  /** Names the key without giving it away. */
  id: string;
  /** As it is written down: an identity in the age format, so `age` opens a copy with it. */
  identity: string;
  cipherKey: KeyObject;
}

/** The first key encrypts. The others are older, and only decrypt. Empty on PostgreSQL without `SECRETS_KEY`. */
export type Keyring = readonly Key[];

const derive = (identity: string, purpose: string, bytes: number): Buffer =>
  Buffer.from(hkdfSync('sha256', identity, '', `tramoia ${purpose}`, bytes));

export function keyOf(identity: string): Key {
  return {
    id: derive(identity, 'key id', 4).toString('hex'),
    identity,
    cipherKey: createSecretKey(derive(identity, 'secrets', 32)),
  };
}

export const withoutRepeats = (keys: Keyring): Keyring => [
  ...new Map(keys.map((key) => [key.id, key])).values(),
];

const IDENTITY = /^AGE-SECRET-KEY-1[0-9A-Z]{58}$/;

const malformed = (source: string): StartupError =>
  new StartupError(`${source} must hold whole keys, each starting with AGE-SECRET-KEY-1.`);

/** Keys stand one a line or between commas, and `#` starts a comment. `source` names the text in a refusal. */
export function parseKeys(text: string, source: string): Keyring {
  const identities = text.replace(/#.*/g, '').match(/[^\s,]+/g);
  if (!identities?.every((identity) => IDENTITY.test(identity))) throw malformed(source);
  return withoutRepeats(identities.map(keyOf));
}

/** Tests each key's checksum. Only for keys that a person may have typed: the library takes 14 MB. */
export async function refuseMistyped(keys: Keyring, source: string): Promise<Keyring> {
  const { identityToRecipient } = await import('age-encryption');
  await Promise.all(keys.map(({ identity }) => identityToRecipient(identity))).catch(() => {
    throw malformed(source);
  });
  return keys;
}
