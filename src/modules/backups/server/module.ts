import type { BackupStatus } from '@platform/domain/backups';
import { DAY_MS, HOUR_MS, MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { recordAudit } from '@platform/server/audit';
import { spend } from '@platform/server/auth/throttle';
import { addBackup, backupFolder, listBackups } from '@platform/server/backup/backup-folder';
import type { BaseContext, Context } from '@platform/server/context';
import { holdsData } from '@platform/server/db/open';
import { contextOf } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';

async function backupStatus(ctx: BaseContext): Promise<BackupStatus> {
  const automatic = ctx.engine === 'sqlite';
  const backups = await listBackups(ctx.config);
  const last = backups[0]?.at ?? '';
  return {
    automatic,
    overdue: automatic && last < timestampAfter(ctx.now, -DAY_MS - HOUR_MS),
    folder: backupFolder(ctx.config),
    backups,
  };
}

/** Due at the first check of each UTC day, which is at night in Spain. One that fails is tried at the next check. */
export async function backUpDaily(ctx: BaseContext): Promise<void> {
  if (ctx.engine !== 'sqlite') return;
  const day = ctx.now.toISOString().slice(0, 10);
  const done = (await listBackups(ctx.config)).some(({ kind, at }) => kind === 'daily' && at.startsWith(day));
  if (!done && (await holdsData(ctx.db))) await addBackup(ctx.config, 'daily', ctx.now);
}

async function backUpNow(ctx: Context): Promise<BackupStatus> {
  if (ctx.engine !== 'sqlite') throw conflict('backups_not_automatic');
  await spend(ctx, [{ key: 'backups', max: 10, windowMs: HOUR_MS }]);
  await addBackup(ctx.config, 'manual', ctx.now);
  await recordAudit(ctx, 'backups', 'create');
  return backupStatus(ctx);
}

export default {
  jobs: [{ name: 'daily backup', everyMs: 10 * MINUTE_MS, run: backUpDaily }],
  routes(api) {
    const config = { access: 'admin' } as const;
    const tags = ['backups'];
    api.get('/api/backups', { config, schema: { tags, summary: 'The backups on the server' } }, (request) =>
      backupStatus(contextOf(request)),
    );
    api.post(
      '/api/backups',
      { config: { ...config, creates: true }, schema: { tags, summary: 'Make a backup now' } },
      async (request, reply) => reply.code(201).send(await backUpNow(contextOf(request))),
    );
  },
} satisfies ServerModule;
