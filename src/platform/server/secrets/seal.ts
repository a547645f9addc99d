import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { Services } from '../context';

type WithKeys = Pick<Services, 'keys'>;

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const PREFIX = 'sealed:';

/** The id of the key that a stored value needs. A value that is stored readable has none. */
export const keyIdOf = (stored: string): string | undefined =>
  stored.startsWith(PREFIX) ? stored.split(':')[1] : undefined;

/**
 * Returns what to store: `sealed:{key id}:{nonce, tag and ciphertext}`, or the text itself where there is no key.
 * Declare the column in the module's `secrets`, or it will not follow a change of key.
 */
export function seal({ keys: [key] }: WithKeys, text: string): string {
  if (!key) return text;
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key.cipherKey, nonce);
  const ciphertext = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return `${PREFIX}${key.id}:${Buffer.concat([nonce, cipher.getAuthTag(), ciphertext]).toString('base64url')}`;
}

/** Returns undefined when its key is missing, or the value was altered. */
export function unseal({ keys }: WithKeys, stored: string): string | undefined {
  if (!stored.startsWith(PREFIX)) return stored;
  const [, keyId, encoded = ''] = stored.split(':');
  const key = keys.find(({ id }) => id === keyId);
  if (!key) return undefined;
  const bytes = Buffer.from(encoded, 'base64url');
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, key.cipherKey, nonce, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    return undefined;
  }
}
