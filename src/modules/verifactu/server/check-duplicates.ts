/** A duplicate is ours if an earlier answer was lost, and not if another invoice has the number. Only a query tells. */
import { messageOf } from '@platform/server/config';
import type { BaseContext } from '@platform/server/context';
import { readHeldRecord, writeQuery, type Answer, type Header, type Verdict } from './message';
import { TIMEOUT_MS, type Post } from './post-message';
import type { StoredRecord } from './tables';

/** "Duplicate", and "already annulled". */
const ALREADY_HELD = [3000, 3001];

async function verdictsOnDuplicate(
  ctx: BaseContext,
  post: Post,
  header: Header,
  { invoiceId }: StoredRecord,
  rejection: Verdict,
): Promise<Verdict[]> {
  const own = await ctx.db
    .selectFrom('verifactu_records')
    .selectAll()
    .where('invoiceId', '=', invoiceId)
    .orderBy('id')
    .execute();
  const { status, text } = await post(await writeQuery(header, own[0] as StoredRecord));
  const held = await readHeldRecord(status, text);
  const match = own.find(({ hash }) => hash === held?.hash);
  if (!held || !match) return [rejection];
  const acceptance = { ...held.verdict, id: match.id };
  // What is held may be an earlier record of the invoice, which was set aside for want of an answer.
  return match.id === rejection.id ? [acceptance] : [acceptance, rejection];
}

/** A record that may have arrived before gets no verdict until it is checked, so it is sent again. */
export async function checkDuplicates(
  ctx: BaseContext,
  post: Post,
  header: Header,
  batch: StoredRecord[],
  answer: Answer,
): Promise<Answer> {
  const deadline = ctx.clock().getTime() + TIMEOUT_MS;
  const verdicts: Verdict[] = [];
  let { failure } = answer;
  for (const verdict of answer.verdicts) {
    const record = ALREADY_HELD.includes(verdict.errorCode ?? 0) && batch.find(({ id }) => id === verdict.id);
    if (!record) verdicts.push(verdict);
    else if (ctx.clock().getTime() < deadline) {
      try {
        verdicts.push(...(await verdictsOnDuplicate(ctx, post, header, record, verdict)));
      } catch (error) {
        if (record.attempts === 0) verdicts.push(verdict);
        else failure = `${record.code}: duplicate (${verdict.errorCode}), query failed: ${messageOf(error)}`;
      }
    }
  }
  return { ...answer, verdicts, failure };
}
