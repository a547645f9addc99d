import type { Generated, Selectable } from 'kysely';
import { loadOfficeIds, notify } from '@modules/notifications/server';
import type { OffsiteCopy, OffsiteStatus, OffsiteStep } from '@platform/domain/backups';
import { DAY_MS, HOUR_MS, MINUTE_MS, timestampAfter } from '@platform/domain/dates';
import { ADMINS } from '@platform/domain/roles';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { holdsData } from '@platform/server/db/open';
import type { Tables } from '@platform/server/db/tables';
import type { OffsiteSettings } from '@platform/server/offsite/settings';
import { isRehearsal } from '@platform/server/rehearsal';
import { sendCopy, type Outcome } from './send-copy';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** One row, which every instance shares. */
    offsite_backup: {
      slot: 1;
      /** An instance is at work, and keeps moving this on. */
      busyUntil: string | null;
      requested: Generated<0 | 1>;
      /** Where the last checked copy went. */
      destination: string | null;
      checkedAt: string | null;
      copies: string | null;
      failedAt: string | null;
      failedStep: OffsiteStep | null;
      reason: string | null;
      warnedAt: string | null;
    };
  }
}

type State = Selectable<Tables['offsite_backup']>;

export const PANEL_PATH = '/admin/backups';
/** If the instance at work dies, another takes over after this long. */
const CLAIM_MS = 5 * MINUTE_MS;
/** Longer once the copy has left, as each try adds another to the store. */
const retryMsAfter = (step: OffsiteStep | null): number => (step === 'check' ? 6 * HOUR_MS : 30 * MINUTE_MS);
/** How late a copy may be before it counts as missing. */
const GRACE_MS = 2 * HOUR_MS;

const loadState = (ctx: BaseContext): Promise<State> =>
  ctx.db.selectFrom('offsite_backup').selectAll().executeTakeFirstOrThrow();

const saveState = (ctx: BaseContext, changes: Partial<State>) =>
  ctx.db.updateTable('offsite_backup').set(changes);

const checkedAtOf = (state: State, { destination }: OffsiteSettings): string | null =>
  state.destination === destination ? state.checkedAt : null;

/** Periods are counted from midnight UTC, so a daily copy is made at night in Spain. */
function isDue(state: State, settings: OffsiteSettings, now: Date): boolean {
  if (state.requested) return true;
  const isWithin = (at: string, ms: number): boolean => Math.abs(now.getTime() - Date.parse(at)) < ms;
  if (state.failedAt && isWithin(state.failedAt, retryMsAfter(state.failedStep))) return false;
  const periodOf = (time: number): number => Math.floor(time / (settings.everyHours * HOUR_MS));
  const checkedAt = checkedAtOf(state, settings);
  return !checkedAt || periodOf(Date.parse(checkedAt)) !== periodOf(now.getTime());
}

/** The row stays locked from the first statement, so of several instances only one finds the work free and due. */
function claim(outer: BaseContext, isWanted: (state: State) => boolean): Promise<boolean> {
  return inTransaction(outer, async (ctx) => {
    const state = await saveState(ctx, { slot: 1 }).returningAll().executeTakeFirstOrThrow();
    if ((state.busyUntil ?? '') > ctx.now.toISOString() || !isWanted(state)) return false;
    await saveState(ctx, { requested: 0, busyUntil: timestampAfter(ctx.clock(), CLAIM_MS) }).execute();
    return true;
  });
}

/** At the first failure, and once a day while it lasts. */
async function warnAdmins(
  ctx: BaseContext,
  { step, reason }: NonNullable<Outcome['failure']>,
): Promise<void> {
  if (((await loadState(ctx)).warnedAt ?? '') > timestampAfter(ctx.now, -DAY_MS + HOUR_MS)) return;
  await saveState(ctx, { warnedAt: ctx.now.toISOString() }).execute();
  notify(ctx, await loadOfficeIds(ctx, ADMINS), (t) => ({
    subject: t('backups.offsite.failed'),
    paragraphs: [t(`backups.offsite.steps.${step}`), reason, t('backups.offsite.retried')],
    link: { label: t('backups.title'), path: PANEL_PATH },
    urgent: true,
  }));
}

function saveOutcome(outer: BaseContext, { destination }: OffsiteSettings, outcome: Outcome): Promise<void> {
  const { isChecked, copies, failure } = outcome;
  return inTransaction(outer, async (ctx) => {
    await saveState(ctx, {
      busyUntil: null,
      ...(isChecked && { destination, checkedAt: ctx.now.toISOString() }),
      ...(copies && { copies: JSON.stringify(copies), warnedAt: null }),
      failedAt: failure ? ctx.clock().toISOString() : null,
      failedStep: failure?.step ?? null,
      reason: failure?.reason ?? null,
    }).execute();
    if (failure) await warnAdmins(ctx, failure);
  });
}

/** Returns nothing if another instance is at it, or has just done it. */
export async function backUpOffsite(
  ctx: BaseContext,
  settings: OffsiteSettings,
  isWanted: (state: State) => boolean = () => true,
): Promise<Outcome | undefined> {
  if (!(await claim(ctx, isWanted))) return undefined;
  const extendClaim = (): void =>
    void saveState(ctx, { busyUntil: timestampAfter(ctx.clock(), CLAIM_MS) })
      .where('busyUntil', 'is not', null)
      .execute()
      // At worst a second instance makes a second copy.
      .catch(() => undefined);
  const timer = setInterval(extendClaim, MINUTE_MS);
  const outcome = await sendCopy(ctx, settings).finally(() => clearInterval(timer));
  await saveOutcome(ctx, settings, outcome);
  return outcome;
}

/** An empty installation sends nothing: after a disaster its copy would pass for the newest. */
export async function backUpOffsiteIfDue(ctx: BaseContext): Promise<void> {
  const settings = ctx.config.offsite;
  if (!settings) return;
  const isWanted = (state: State): boolean => isDue(state, settings, ctx.now);
  if (!isWanted(await loadState(ctx)) || (await isRehearsal(ctx)) || !(await holdsData(ctx.db))) return;
  const failure = (await backUpOffsite(ctx, settings, isWanted))?.failure;
  // For the log, which is all that is left when mail fails too.
  if (failure) throw new Error(`${failure.step}: ${failure.reason}`);
}

export async function requestOffsiteCopy(ctx: BaseContext): Promise<void> {
  await saveState(ctx, { requested: 1 }).execute();
}

export async function loadOffsiteStatus(ctx: BaseContext): Promise<OffsiteStatus | null> {
  const settings = ctx.config.offsite;
  if (!settings) return null;
  const { destination, everyHours, keepDays, keepMonths } = settings;
  const [state, held] = [await loadState(ctx), await isRehearsal(ctx)];
  const { failedAt, failedStep, reason } = state;
  const checkedAt = checkedAtOf(state, settings);
  const lateBefore = timestampAfter(ctx.now, -everyHours * HOUR_MS - GRACE_MS);
  return {
    destination,
    everyHours,
    keepDays,
    keepMonths,
    held,
    running: !held && (state.requested === 1 || (state.busyUntil ?? '') > ctx.now.toISOString()),
    checkedAt,
    overdue: !held && checkedAt !== null && checkedAt < lateBefore,
    failure:
      !held && failedAt && failedStep ? { at: failedAt, step: failedStep, reason: reason ?? '' } : null,
    copies: checkedAt ? (JSON.parse(state.copies ?? '[]') as OffsiteCopy[]) : [],
  };
}
