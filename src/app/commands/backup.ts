import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { restoreBackup } from '@platform/server/backup/restore-backup';
import { writeBackup } from '@platform/server/backup/write-backup';
import { messageOf, readConfig, StartupError } from '@platform/server/config';
import { sqlitePath } from '@platform/server/db/open';

function fileArguments(command: string, args: string[]): { file: string; force: boolean } {
  const { values, positionals } = parseArgs({
    args,
    options: { force: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [file, ...extra] = positionals;
  if (!file || extra.length > 0) throw new StartupError(`${command} needs the name of one file`);
  return { file: resolve(file), force: values.force ?? false };
}

export async function backup(args: string[]): Promise<void> {
  const { file, force } = fileArguments('backup', args);
  const config = readConfig(process.env);
  if (file.startsWith(sqlitePath(config.dataDir)))
    throw new StartupError(`${file} is the database's own name.`);
  if (existsSync(file) && !force) throw new StartupError(`${file} exists. Add --force to replace it.`);
  await writeBackup(config, file).catch((error: unknown) => {
    throw new StartupError(`No backup was written: ${messageOf(error)}`);
  });
  console.log(`Backed up to ${file}`);
}

export async function restore(args: string[]): Promise<void> {
  const { file, force } = fileArguments('restore', args);
  const kept = await restoreBackup(readConfig(process.env), file, force);
  console.log(`Restored ${file}`);
  if (kept) console.log(`What it replaced is in ${kept}`);
}
