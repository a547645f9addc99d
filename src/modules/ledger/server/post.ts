/** The only writer of the journal. It adds lines, and never removes one or changes its figures. */
import type { Leaver } from '@modules/users/server';
import { addDays, type Day } from '@platform/domain/dates';
import { sum } from '@platform/domain/numbers';
import type { BaseContext } from '@platform/server/context';
import { inBatches } from '@platform/server/crud/storage';
import { loadSettings } from '@platform/server/settings/settings';
import type { Entry, JournalLine } from '../domain/journal';
import { ledger, type ChartOfAccounts } from '../settings';

declare module '@platform/server/db/tables' {
  interface Tables {
    journal: JournalLine;
  }
}

type Place = Pick<JournalLine, 'source' | 'sourceId' | 'serial'>;

const firstOpenDay = ({ lockedUntil }: ChartOfAccounts, day: Day): Day =>
  lockedUntil && day <= lockedUntil ? addDays(lockedUntil, 1) : day;

export function linesOf(chart: ChartOfAccounts, place: Place, entry?: Entry): JournalLine[] {
  if (!entry) return [];
  const { date, concept, path, postings } = entry;
  if (sum(postings.map(({ cents }) => cents)) !== 0)
    throw new Error(`The entry of ${place.source} ${place.sourceId} does not balance`);
  return postings
    .filter(({ cents }) => cents !== 0)
    .map(({ cents, purpose, account, userId = null, contactId = null, projectId = null }, position) => ({
      ...place,
      position,
      concept,
      path,
      cents,
      purpose,
      userId,
      contactId,
      projectId,
      isReversal: 0,
      documentDate: date,
      date: firstOpenDay(chart, date),
      account: account ?? chart[purpose ?? 'pending'],
    }));
}

export async function insertLines(ctx: BaseContext, lines: JournalLine[]): Promise<void> {
  for (const batch of inBatches(lines, 500)) await ctx.db.insertInto('journal').values(batch).execute();
}

/** A new account number in the settings, or a new name, is no reason to post a document again. A bank's account is. */
const substanceOf = (lines: JournalLine[]): string =>
  JSON.stringify(
    lines.map(({ documentDate, purpose, account, cents, userId }) => [
      documentDate,
      purpose,
      cents,
      userId,
      purpose === 'bank' && account,
    ]),
  );

/** Makes the journal say `entry` of a document: what it said before is reversed, unless that is the same. */
export async function post(
  ctx: BaseContext,
  source: string,
  sourceId: number,
  entry: Entry | undefined,
): Promise<void> {
  const chart = await loadSettings(ctx, ledger);
  const posted = await ctx.db
    .selectFrom('journal')
    .selectAll()
    .where('source', '=', source)
    .where('sourceId', '=', sourceId)
    .orderBy('serial')
    .orderBy('position')
    .execute();
  const serial = posted.at(-1)?.serial ?? 0;
  const live = posted.filter((line) => line.serial === serial && !line.isReversal);
  const wanted = linesOf(chart, { source, sourceId, serial: serial + (live.length > 0 ? 2 : 1) }, entry);
  if (substanceOf(live) === substanceOf(wanted)) return;
  const reversal = live.map((line): JournalLine => ({
    ...line,
    serial: serial + 1,
    isReversal: 1,
    cents: -line.cents,
    date: firstOpenDay(chart, line.date),
  }));
  await insertLines(ctx, [...reversal, ...wanted]);
}

/** Once the books of those years need no longer be kept, their entries stop naming the person. */
export async function forgetName({ db }: BaseContext, { id, withoutName }: Leaver): Promise<void> {
  const own = db
    .selectFrom('journal')
    .select(['source', 'sourceId', 'concept'])
    .distinct()
    .where('userId', '=', id);
  for (const entry of await own.execute())
    await db
      .updateTable('journal')
      .set({ concept: withoutName(entry.concept) })
      .where((eb) => eb.and(entry))
      .execute();
}
