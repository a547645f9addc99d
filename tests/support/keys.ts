import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { generateX25519Identity } from 'age-encryption';

export const makeKey = () => generateX25519Identity();

export const keysIn = (file: string) => readFileSync(file, 'utf8').match(/^AGE-SECRET-KEY-1\w+/gm);

/** The files under a folder whose bytes hold any line of a private key. */
export function filesHolding(folder: string, pem: string) {
  const lines = pem.split(/\r?\n/).slice(2, -3);
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .filter((name) => {
      const bytes = readFileSync(join(folder, name));
      return lines.some((line) => bytes.includes(line));
    });
}
