import { createSecretKey, hkdfSync, type KeyObject } from 'node:crypto';
import { identityToRecipient } from 'age-encryption';
import { StartupError } from '../config';

/** One key serves for the secrets in the database and for the off-site copies, so there is one thing to keep. */
export interface Key {
  /** Names the key without giving it away. */
  id: string;
  /** As it is written down: an identity in the age format, so `age` opens a copy with it. */
  identity: string;
  /** Its public half. */
  recipient: string;
  cipherKey: KeyObject;
}

/** The first key encrypts. The others are older, and only decrypt. Empty on PostgreSQL without `SECRETS_KEY`. */
export type Keyring = readonly Key[];

const derive = (identity: string, purpose: string, bytes: number): Buffer =>
  Buffer.from(hkdfSync('sha256', identity, '', `tramoia ${purpose}`, bytes));

export async function keyOf(identity: string): Promise<Key> {
  return {
    id: derive(identity, 'key id', 4).toString('hex'),
    identity,
    recipient: await identityToRecipient(identity),
    cipherKey: createSecretKey(derive(identity, 'secrets', 32)),
  };
}

export const withoutRepeats = (keys: Keyring): Keyring => [
  ...new Map(keys.map((key) => [key.id, key])).values(),
];

/** Keys stand one a line or between commas, and `#` starts a comment. `source` names the text in a refusal. */
export async function parseKeys(text: string, source: string): Promise<Keyring> {
  const identities = text.replace(/#.*/g, '').match(/[^\s,]+/g) ?? [];
  const keys = await Promise.all(identities.map(keyOf)).catch(() => []);
  if (keys.length === 0)
    throw new StartupError(`${source} must hold whole keys, each starting with AGE-SECRET-KEY-1.`);
  return withoutRepeats(keys);
}
