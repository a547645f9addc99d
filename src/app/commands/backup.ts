import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { OffsiteCopy } from '@platform/domain/backups';
import { restoreBackup, type Restored, type RestoreOptions } from '@platform/server/backup/restore-backup';
import { inScratch } from '@platform/server/backup/scratch';
import { secretsInBackup } from '@platform/server/backup/secrets-in-backup';
import { writeBackup } from '@platform/server/backup/write-backup';
import { messageOf, readConfig, StartupError, type Config } from '@platform/server/config';
import { sqlitePath } from '@platform/server/db/open';
import { listCopies, storeOf } from '@platform/server/offsite/copies';
import type { Store } from '@platform/server/offsite/store';
import { findKeys, keyFilePath, readKeyFile } from '@platform/server/secrets/key-file';
import { refuseMistyped } from '@platform/server/secrets/keyring';
import { parsePositionals } from './arguments';

const FLAG = { type: 'boolean', default: false } as const;

function oneFile(command: string, [file, ...extra]: string[]): string {
  if (!file || extra.length > 0) throw new StartupError(`${command} needs the name of one file`);
  return resolve(file);
}

export async function backup(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { force: FLAG }, allowPositionals: true });
  const file = oneFile('backup', positionals);
  const config = readConfig(process.env);
  if (file.startsWith(sqlitePath(config.dataDir)))
    throw new StartupError(`${file} is the database's own name.`);
  if (file === keyFilePath(config)) throw new StartupError(`${file} is the key file's name.`);
  if (existsSync(file) && !values.force) throw new StartupError(`${file} exists. Add --force to replace it.`);
  const [key] = await findKeys(config);
  await writeBackup(config, file).catch((error: unknown) => {
    throw new StartupError(`No backup was written: ${messageOf(error)}`);
  });
  console.log(`Backed up to ${file}`);
  if (secretsInBackup(file).hasReadable)
    console.log("It holds secrets that are not encrypted, such as the certificate's key.");
  if (key)
    console.log(
      `The key to its secrets is not in it. Keep a copy of ${config.secretsKey ? 'SECRETS_KEY' : keyFilePath(config)} apart from the backups.`,
    );
}

async function openStore({ offsite }: Config): Promise<{ store: Store; copies: OffsiteCopy[] }> {
  if (!offsite) throw new StartupError('Set BACKUP_TO to the place where the off-site copies are.');
  const store = storeOf(offsite);
  const copies = await listCopies(store).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${offsite.destination}: ${messageOf(error)}`);
  });
  if (copies.length === 0) throw new StartupError(`There is no copy in ${offsite.destination}.`);
  return { store, copies };
}

export async function listOffsite(args: string[]): Promise<void> {
  parsePositionals(args, 0);
  const { copies } = await openStore(readConfig(process.env));
  for (const { file, bytes } of copies) console.log(`${file}  ${bytes} bytes`);
}

/** Without a name, the newest. If the keys open only an older one, the choice is the operator's. */
async function restoreOffsite(
  config: Config,
  name: string | undefined,
  options: RestoreOptions,
): Promise<Restored> {
  const { store, copies } = await openStore(config);
  const copy = copies.find(({ file }) => !name || file === name);
  if (!copy) throw new StartupError(`There is no copy ${name}. \`tramoia list-offsite\` lists them.`);
  return inScratch(config, async (scratch) => {
    const path = join(scratch, copy.file);
    await store.download(copy.file, path).catch((error: unknown) => {
      throw new StartupError(`Cannot fetch ${copy.file}: ${messageOf(error)}`);
    });
    const restored = await restoreBackup(config, path, options);
    console.log(`Restored ${copy.file}`);
    return restored;
  });
}

async function restoreFile(config: Config, file: string, options: RestoreOptions): Promise<Restored> {
  const restored = await restoreBackup(config, file, options);
  console.log(`Restored ${file}`);
  return restored;
}

export async function restore(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { force: FLAG, offsite: FLAG, rehearsal: FLAG, key: { type: 'string' }, 'key-is-lost': FLAG },
    allowPositionals: true,
  });
  const config = readConfig(process.env);
  const options = {
    force: values.force,
    rehearsal: values.rehearsal,
    keyIsLost: values['key-is-lost'],
    givenKeys:
      values.key === undefined
        ? []
        : await refuseMistyped(await readKeyFile(resolve(values.key)), values.key),
  };
  const { kept, missingKeyIds } = values.offsite
    ? await restoreOffsite(config, parsePositionals(positionals, 1)[0], options)
    : await restoreFile(config, oneFile('restore', positionals), options);
  if (kept) console.log(`What it replaced is in ${kept}`);
  if (missingKeyIds.length > 0)
    console.log(
      `Some secrets cannot be read without the key ${missingKeyIds.join(', ')}. ` +
        'Restore again with --key FILE, or see Administration > Backups for what to enter again.',
    );
  if (options.rehearsal) console.log('It is marked as a rehearsal: once started, it sends nothing.');
}
