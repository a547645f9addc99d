import { sql } from 'kysely';
import { groupBy } from '@platform/domain/group-by';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { messageOf } from '@platform/server/config';
import type { BaseContext } from '@platform/server/context';
import { inBatches } from '@platform/server/crud/storage';
import type { Check } from '@platform/server/module';
import type { Entry, JournalLine, Posting } from '../domain/journal';
import { entries } from '../resources/entries';
import { openingBalances } from '../resources/opening-balances';
import { loadLatePostings } from './catch-up';
import { SOURCES, type Source } from './sources';
import { WRITE_OFFS } from './write-offs';

const BATCH_SIZE = 500;

type Line = Posting & Pick<JournalLine, 'documentDate'> & { isReversal?: 0 | 1 };

/** The purpose of a typed account follows the settings, which may have changed since it was posted. */
const TYPED_SOURCES: string[] = [entries.name, openingBalances.name];

/** Where the lines, reversals included, add up to something other than the entry. */
function differences(source: string, posted: Line[], entry?: Entry): string[] {
  const wanted = entry?.postings.map((posting) => ({ ...posting, documentDate: entry.date })) ?? [];
  const excess = new Map<string, Cents>();
  const add = ({ documentDate, purpose, userId, cents, isReversal }: Line, sign: number): void => {
    const side = (isReversal ? -cents : cents) > 0 ? 'debits' : 'credits';
    const what = TYPED_SOURCES.includes(source) ? side : purpose;
    const key = `${what}${userId ? ` of user ${userId}` : ''} on ${documentDate}`;
    excess.set(key, (excess.get(key) ?? 0) + sign * cents);
  };
  for (const line of posted) add(line, 1);
  for (const line of wanted) add(line, -1);
  return [...excess]
    .filter(([, cents]) => cents)
    .map(([key, cents]) => `${key} by ${formatMoney(cents, 'gb')}`);
}

async function faultsOf(ctx: BaseContext, { name, table, load, entryOf }: Source): Promise<string[]> {
  // With the journal's own ids, which find the entries of a document that is gone.
  const { rows } = await sql<{ id: number }>`select id from ${sql.table(table)}
    union select "sourceId" from journal where source = ${name} order by 1`.execute(ctx.db);
  const faults: string[] = [];
  for (const batch of inBatches(rows, BATCH_SIZE)) {
    const ids = batch.map(({ id }) => id);
    const documents = new Map((await load(ctx, ids)).map((document) => [document.id, document]));
    const lines = await ctx.db
      .selectFrom('journal')
      .select(['sourceId', 'documentDate', 'purpose', 'userId', 'cents', 'isReversal'])
      .where('source', '=', name)
      .where('sourceId', 'in', ids)
      .execute();
    const linesById = groupBy(lines, ({ sourceId }) => sourceId);
    for (const id of ids) {
      const [document, posted = []] = [documents.get(id), linesById.get(id)];
      const subject = `${name} ${id}${document?.label ? ` (${document.label})` : ''}`;
      try {
        const wrong = differences(name, posted, document && (await entryOf(ctx, document)));
        if (wrong.length === 0) continue;
        if (!document) faults.push(`${subject} is gone, but its entry stands`);
        else if (posted.length === 0) faults.push(`${subject} has no entry`);
        else faults.push(`${subject} differs from its entry: ${wrong.join('; ')}`);
      } catch (error) {
        faults.push(`${subject}: ${messageOf(error)}`);
      }
    }
  }
  return faults;
}

async function unbalancedEntries(ctx: BaseContext): Promise<string[]> {
  const { rows } = await sql<Pick<JournalLine, 'source' | 'sourceId' | 'cents'>>`
    select source, "sourceId", sum(cents) as cents from journal
    group by source, "sourceId", serial having sum(cents) <> 0`.execute(ctx.db);
  return rows.map(
    ({ source, sourceId, cents }) =>
      `An entry of ${source} ${sourceId} is out of balance by ${formatMoney(cents, 'gb')}`,
  );
}

/** Works out every document's entry again, and compares it with what the journal says of it. */
export const journalCheck: Check = {
  name: 'Journal',
  async run(ctx) {
    let faults = await unbalancedEntries(ctx);
    for (const source of Object.values<Source>({ ...SOURCES, WRITE_OFFS }))
      faults = faults.concat(await faultsOf(ctx, source));
    const notes = (await loadLatePostings(ctx)).map(
      ({ at, recordLabel }) => `Entries were missing, and the start at ${at} posted them (${recordLabel})`,
    );
    return { faults, notes };
  },
};
