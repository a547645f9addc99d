import { join } from 'node:path';
import type { BackupStatus } from '@platform/domain/backups';
import { conflict } from '@platform/domain/errors';
import { recordAudit } from '@platform/server/audit';
import { addBackup, backupFolder, listBackups, removeBackup } from '@platform/server/backup/backup-folder';
import { secretsInBackup } from '@platform/server/backup/secrets-in-backup';
import type { BaseContext, Context } from '@platform/server/context';
import { holdsData } from '@platform/server/db/open';

/** Due at the first check of each UTC day, which is at night in Spain. One that fails is tried at the next check. */
export async function backUpDaily(ctx: BaseContext): Promise<void> {
  if (ctx.engine !== 'sqlite') return;
  const day = ctx.now.toISOString().slice(0, 10);
  const done = (await listBackups(ctx.config)).some(({ kind, at }) => kind === 'daily' && at.startsWith(day));
  if (!done && (await holdsData(ctx.db))) await addBackup(ctx.config, 'daily', ctx.now);
}

function hasReadableSecrets(path: string): boolean {
  try {
    return secretsInBackup(path).hasReadable;
  } catch {
    // What a restore replaced can be damaged, and someone may yet rescue it: it is not offered for deletion.
    return false;
  }
}

export const describeBackups = async ({ config }: BaseContext): Promise<BackupStatus['backups']> =>
  (await listBackups(config)).map((backup) => ({
    ...backup,
    hasReadableSecrets: hasReadableSecrets(join(backupFolder(config), backup.file)),
  }));

/** They may be the only backups, so one that is safe to keep is made first. */
export async function deleteReadableBackups(ctx: Context): Promise<void> {
  if (ctx.keys.length === 0) throw conflict('backups_need_key');
  const readable = (await describeBackups(ctx)).filter((backup) => backup.hasReadableSecrets);
  if (readable.length === 0) return;
  await addBackup(ctx.config, 'manual', ctx.now);
  for (const { file } of readable) await removeBackup(ctx.config, file);
  await recordAudit(ctx, 'backups', 'deleteReadable');
}
