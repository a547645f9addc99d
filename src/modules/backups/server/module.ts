import { z } from 'zod';
import type { BackupStatus } from '@platform/domain/backups';
import { DAY_MS, HOUR_MS, MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { recordAudit } from '@platform/server/audit';
import { spend } from '@platform/server/auth/throttle';
import { addBackup, backupFolder } from '@platform/server/backup/backup-folder';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { holdsData } from '@platform/server/db/open';
import { on } from '@platform/server/events';
import { contextOf, forAdmins, type Api } from '@platform/server/http/api';
import type { Command, ServerModule } from '@platform/server/module';
import { isRehearsal } from '@platform/server/rehearsal';
import { forgetOtherKeys, loadKeyStatus, markKeyAsKept } from '@platform/server/secrets/known-keys';
import { tasksAsked } from '@platform/server/tasks';
import { backUpDaily, deleteReadableBackups, describeBackups } from './local-backups';
import { backUpOffsite, backUpOffsiteIfDue, loadOffsiteStatus, requestOffsiteCopy } from './offsite';
import { readBackupTasks } from './tasks';

const THROTTLE = { key: 'backups', max: 10, windowMs: HOUR_MS };

async function backupStatus(ctx: BaseContext): Promise<BackupStatus> {
  const automatic = ctx.engine === 'sqlite';
  const backups = await describeBackups(ctx);
  const last = backups[0]?.at ?? '';
  return {
    automatic,
    overdue: automatic && last < timestampAfter(ctx.now, -DAY_MS - HOUR_MS),
    folder: backupFolder(ctx.config),
    backups,
    offsite: await loadOffsiteStatus(ctx),
    key: await loadKeyStatus(ctx),
  };
}

async function backUpNow(ctx: Context): Promise<void> {
  if (ctx.engine !== 'sqlite') throw conflict('backups_not_automatic');
  await spend(ctx, [THROTTLE]);
  await addBackup(ctx.config, 'manual', ctx.now);
  await recordAudit(ctx, 'backups', 'create');
}

/** It can take longer than a request may, so the job does it. */
async function askForOffsiteCopy(ctx: Context): Promise<void> {
  if (!ctx.config.offsite) throw conflict('offsite_not_set');
  if (await isRehearsal(ctx)) throw conflict('offsite_held');
  await spend(ctx, [THROTTLE]);
  await requestOffsiteCopy(ctx);
  await recordAudit(ctx, 'backups', 'sendOffsite');
}

/** By its id, so that a page opened before a rotation cannot vouch for the new key. */
async function confirmKeyKept(outer: Context, keyId: string): Promise<void> {
  if (keyId !== outer.keys[0]?.id) throw conflict('key_changed');
  await inTransaction(outer, async (ctx) => {
    await markKeyAsKept(ctx, keyId);
    await recordAudit(ctx, 'backups', 'keepKey');
  });
}

const dismissOtherKeys = (outer: Context): Promise<void> =>
  inTransaction(outer, async (ctx) => {
    await forgetOtherKeys(ctx);
    await recordAudit(ctx, 'backups', 'forgetKeys');
  });

const TAG = 'backups';

function routes(api: Api): void {
  const statusAfter = async (
    ctx: Context,
    change: (ctx: Context) => Promise<void>,
  ): Promise<BackupStatus> => {
    await change(ctx);
    return backupStatus(ctx);
  };

  api.get(
    '/api/backups',
    forAdmins(TAG, 'The backups on the server and off site, and the state of the key'),
    (request) => backupStatus(contextOf(request)),
  );
  api.post(
    '/api/backups',
    forAdmins(TAG, 'Make a backup now', {}, { creates: true }),
    async (request, reply) => reply.code(201).send(await statusAfter(contextOf(request), backUpNow)),
  );
  api.post('/api/backups/offsite', forAdmins(TAG, 'Ask for an off-site copy now'), (request) =>
    statusAfter(contextOf(request), askForOffsiteCopy),
  );
  api.delete(
    '/api/backups/readable',
    forAdmins(TAG, 'Replace the backups that hold unencrypted secrets'),
    (request) => statusAfter(contextOf(request), deleteReadableBackups),
  );
  api.post(
    '/api/backups/key/kept',
    forAdmins(TAG, 'Confirm that a copy of the key is safe', { body: z.object({ id: z.string() }) }),
    (request) => statusAfter(contextOf(request), (ctx) => confirmKeyKept(ctx, request.body.id)),
  );
  api.delete(
    '/api/backups/key/others',
    forAdmins(TAG, 'Forget the keys that no instance has any more'),
    (request) => statusAfter(contextOf(request), dismissOtherKeys),
  );
}

const sendOffsite: Command = {
  name: 'send-offsite',
  summary: 'Send an encrypted copy to BACKUP_TO now, fetch it back and check it',
  async run(ctx) {
    const failed = (line: string) => ({ lines: [line], succeeded: false });
    const { offsite } = ctx.config;
    if (!offsite) return failed('BACKUP_TO is not set.');
    if (await isRehearsal(ctx)) return failed('This is a rehearsal, so nothing is sent.');
    if (!(await holdsData(ctx.db))) return failed('This installation is empty, so nothing is sent.');
    const outcome = await backUpOffsite(ctx, offsite);
    if (!outcome) return failed('A copy is being sent already. Try again in five minutes.');
    if (outcome.failure) return failed(`Failed to ${outcome.failure.step}: ${outcome.failure.reason}`);
    return { lines: [`Sent a copy to ${offsite.destination}, restored it and checked it.`], succeeded: true };
  },
};

export default {
  jobs: [
    { name: 'daily backup', everyMs: 10 * MINUTE_MS, run: backUpDaily },
    { name: 'off-site backup', everyMs: 5_000, run: backUpOffsiteIfDue },
  ],
  listeners: [on(tasksAsked, readBackupTasks)],
  commands: [sendOffsite],
  routes,
} satisfies ServerModule;
