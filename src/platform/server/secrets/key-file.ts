import { existsSync } from 'node:fs';
import { link, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, StartupError, type Config } from '../config';
import { writeAtomically } from '../disk';
import { keyOf, parseKeys, refuseMistyped, withoutRepeats, type Key, type Keyring } from './keyring';

const HEADING = `# Tramoia's keys, newest first. They open its secrets and its off-site backups.
# Keep a copy away from this machine, and apart from the backups.
`;

export const keyFilePath = ({ dataDir }: Pick<Config, 'dataDir'>): string => join(dataDir, 'secrets.key');

export async function newKey(): Promise<Key> {
  const { generateX25519Identity } = await import('age-encryption');
  return keyOf(await generateX25519Identity());
}

export async function readKeyFile(path: string): Promise<Keyring> {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw new StartupError(`Cannot read the key file ${path}: ${messageOf(error)}`);
  });
  return parseKeys(text, path);
}

function writeKeyFile(path: string, keys: Keyring, putInPlace = rename): Promise<void> {
  const text = HEADING + keys.map(({ identity }) => `${identity}\n`).join('');
  return writeAtomically(path, (partial) => writeFile(partial, text, { mode: 0o600 }), putInPlace);
}

const keysInFile = async (config: Config): Promise<Keyring> =>
  existsSync(keyFilePath(config)) ? readKeyFile(keyFilePath(config)) : [];

/** No key ever leaves the file: some backup may need it. */
export async function addToKeyFile(config: Config, keys: Keyring, as: 'newest' | 'oldest'): Promise<void> {
  if (keys.length === 0) return;
  const present = await keysInFile(config);
  const all = as === 'newest' ? [...keys, ...present] : [...present, ...keys];
  await writeKeyFile(keyFilePath(config), withoutRepeats(all));
}

/** The setting's keys, then the file's. PostgreSQL's instances must share theirs, so there no file counts. */
export async function findKeys(config: Config): Promise<Keyring> {
  const set = config.secretsKey
    ? await refuseMistyped(parseKeys(config.secretsKey, 'SECRETS_KEY'), 'SECRETS_KEY')
    : [];
  return withoutRepeats([...set, ...(config.databaseUrl ? [] : await keysInFile(config))]);
}

export async function findOrCreateKeys(config: Config): Promise<Keyring> {
  const keys = await findKeys(config);
  if (keys.length > 0 || config.databaseUrl) return keys;
  // Linking never replaces a file, so of two processes that start together both get the first one's key.
  await writeKeyFile(keyFilePath(config), [await newKey()], link).catch((error: unknown) => {
    if (!existsSync(keyFilePath(config)))
      throw new StartupError(
        `Cannot write ${keyFilePath(config)}: ${messageOf(error)}. Set SECRETS_KEY instead.`,
      );
  });
  return findKeys(config);
}
