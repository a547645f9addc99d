/** What still stands of an invoice, once its issued correctives are counted. */
import { formatMoney } from '@platform/domain/numbers';
import type { Warning } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { translator } from '@platform/server/texts';
import { isBadDebtCause, isVatOnly, vatOnlyExcess, vatReliefOf, type VatRelief } from '../domain/bad-debt';
import { ISSUED } from '../domain/balance';
import { addTotals, excessOf, groupLike } from '../domain/correction';
import { storedTotals, vatName } from '../domain/summary';
import type { Totals } from '../domain/totals';
import type { VatGroup } from '../domain/vat';
import { invoices } from '../resource';
import type { Invoice } from './invoice';

export const issuedCorrectives = (ctx: BaseContext, original: Invoice): Promise<Invoice[]> =>
  getRowsUnchecked(ctx, invoices, { correctsId: original.id, status: ISSUED });

/** Without the corrective `exceptId`, which gives what stood before it. */
export async function standingOf(
  ctx: BaseContext,
  original: Invoice,
  exceptId?: number,
): Promise<Totals & VatRelief> {
  const others = (await issuedCorrectives(ctx, original)).filter(({ id }) => id !== exceptId);
  const totals = addTotals([original, ...others].map(storedTotals));
  return { ...totals, ...vatReliefOf(totals, original.paidCents, others.some(isVatOnly)) };
}

/** Says so if the corrective would return a base, and with it a tax, that was never charged. */
export async function overcorrection(
  ctx: BaseContext,
  original: Invoice,
  corrective: Invoice,
): Promise<Warning | undefined> {
  const standing = await standingOf(ctx, original, corrective.id);
  const { locale } = ctx;
  const describe = (group: VatGroup): Warning['params'] => ({
    tax: vatName({ t: translator(locale), locale }, group),
    base: formatMoney(group.baseCents, locale),
  });
  if (isBadDebtCause(corrective.correctionCause)) {
    const limit = vatOnlyExcess(corrective.lines, standing);
    return limit && { code: 'vat_only_out_of_range', params: describe(limit) };
  }
  const excess = excessOf(storedTotals(corrective), standing, storedTotals(original));
  if (!excess) return undefined;
  if (excess === 'whole') return { code: 'corrects_more_than_invoiced' };
  return { code: 'corrects_more_than_rate', params: describe(groupLike(excess, standing)) };
}
