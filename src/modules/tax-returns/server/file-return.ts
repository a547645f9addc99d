import type { Entry } from '@modules/ledger';
import { lockUntil, post } from '@modules/ledger/server';
import { isInOpening } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { formatDay } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import type { Cents } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { recordAudit } from '@platform/server/audit';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow } from '@platform/server/crud/get-rows';
import { createRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { takeTurns } from '@platform/server/db/take-turns';
import { netVatOf, RESULT_BOX } from '../domain/boxes';
import { periodOfReturn, returnName, totalOfItems, type Figures, type ReturnKey } from '../domain/tax-return';
import { creditAfter, settleVat } from '../domain/vat-credit';
import { filedReturns, type FiledReturn } from '../resource';
import {
  calculate,
  calculateFiledElsewhere,
  loadFirstOpen,
  loadIsIssuedSince,
  loadRectification,
} from './figures';
import { freeze, loadFiled, loadFrozen, saveCarried } from './filed-figures';
import { checkReturn } from './read-return';

const isBeforeOpening = async (ctx: Context, key: ReturnKey): Promise<boolean> =>
  isInOpening(await loadOpeningDay(ctx), periodOfReturn(key).to);

/** What the return takes off each account. The opening balances have done so for what was brought in. */
async function loadCleared(
  ctx: Context,
  filed: FiledReturn,
  { boxes, items }: Figures,
): Promise<Record<'output' | 'input' | 'credit', Cents>> {
  const [output = 0, input = 0, brought = 0] = [boxes[27], boxes[45], boxes[110]];
  if (!(await isBeforeOpening(ctx, filed)))
    return { output, input, credit: brought - (filed.asksRefund ? 0 : creditAfter(boxes)) };
  const since = totalOfItems(items.filter(await loadIsIssuedSince(ctx, filed)), netVatOf);
  const credit = creditAfter(settleVat(output - input - since, brought)) - creditAfter(boxes);
  return { output: since, input: 0, credit };
}

/** Form 303 clears the two VAT accounts. What form 111 pays stands on its account already. */
async function entryOf(ctx: Context, filed: FiledReturn, figures: Figures): Promise<Entry | undefined> {
  if (filed.form !== '303') return undefined;
  const { output, input, credit } = await loadCleared(ctx, filed, figures);
  return {
    date: periodOfReturn(filed).to,
    concept: filed.label,
    path: recordPath(filedReturns, filed.id),
    postings: [
      { purpose: 'outputVat', cents: output },
      { purpose: 'inputVat', cents: -input },
      { purpose: 'vatCredit', cents: -credit },
      { purpose: 'vat', cents: input - output + credit },
    ],
  };
}

async function setInForce(
  ctx: Context,
  filed: FiledReturn,
  status: FiledReturn['status'],
  action?: string,
): Promise<FiledReturn> {
  await post(
    ctx,
    filedReturns.name,
    filed.id,
    status === 'active' ? await entryOf(ctx, filed, await loadFrozen(ctx, filed)) : undefined,
  );
  return changeRow(ctx, filedReturns, filed, { status }, action);
}

async function fileReturn(ctx: Context, input: unknown): Promise<FiledReturn> {
  await takeTurns(ctx);
  const filed = await createRecord(ctx, filedReturns, input);
  const replaced = filed.replacesId ? await getRow(ctx, filedReturns, filed.replacesId) : undefined;
  const figures = filed.filedElsewhere
    ? await calculateFiledElsewhere(ctx, filed)
    : await calculate(ctx, filed, replaced && (await loadFrozen(ctx, replaced)).boxes);
  const resultCents = figures.boxes[RESULT_BOX[filed.form] ?? ''] ?? null;
  if (filed.resultCents !== null && filed.resultCents !== resultCents)
    throw conflict('return_changed', { name: filed.label });
  if (filed.asksRefund && !(filed.form === '303' && filed.quarter === 4 && creditAfter(figures.boxes) > 0))
    throw invalid({ asksRefund: 'refund_not_due' });
  if (replaced) await setInForce(ctx, replaced, 'replaced');
  await freeze(ctx, filed, figures);
  await post(ctx, filedReturns.name, filed.id, await entryOf(ctx, filed, figures));
  if (filed.locksBooks) await lockUntil(ctx, periodOfReturn(filed).to);
  return filed.resultCents === resultCents ? filed : changeRow(ctx, filedReturns, filed, { resultCents });
}

export const filing = defineBehaviour(filedReturns, {
  async prepare(ctx, next) {
    const key = await checkReturn(ctx, next);
    const title = returnName(key);
    const earlier = await loadFiled(ctx, key);
    if (earlier && !next.isRectifying)
      throw conflict('return_filed_already', { name: title, date: formatDay(earlier.filedOn) });
    if (!earlier && next.isRectifying) throw conflict('return_not_filed', { name: title });
    if (earlier && !(await loadRectification(ctx, earlier)))
      throw conflict('return_has_no_difference', { name: title });
    if (next.filedElsewhere && (earlier || !(await isBeforeOpening(ctx, key))))
      throw invalid({ filedElsewhere: 'invalid_value' });
    if (next.filedOn <= periodOfReturn(key).to)
      throw invalid({ filedOn: 'period_not_over' }, { name: title });
    return { title, replacesId: earlier?.id ?? null };
  },
  create: fileReturn,
  actions: {
    async carry(ctx, filed) {
      await takeTurns(ctx);
      const { changes = [] } = (await loadRectification(ctx, filed)) ?? {};
      if (changes.length === 0) throw conflict('return_has_no_difference', { name: filed.label });
      await saveCarried(ctx, filed, await loadFirstOpen(ctx, filed), changes);
      await recordAudit(ctx, filedReturns.name, 'carry', filed);
      return filed;
    },
    /** For one that was marked by mistake. The return that it replaced is in force again. */
    async withdraw(ctx, filed) {
      await takeTurns(ctx);
      if (filed.replacesId)
        await setInForce(ctx, await getRow(ctx, filedReturns, filed.replacesId), 'active');
      return setInForce(ctx, filed, 'voided', 'withdraw');
    },
  },
});
