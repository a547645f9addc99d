import { sql } from 'kysely';
import { findTable, isOutdated, isProvisional } from '@modules/rate-tables';
import { loadPayTerms } from '@modules/rate-tables/server';
import { users } from '@modules/users';
import { formatDay } from '@platform/domain/dates';
import { formatMoney, formatPercent, sum } from '@platform/domain/numbers';
import { recordPath, type Warning } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { getRows, getRowsById, getRowUnchecked } from '@platform/server/crud/get-rows';
import { emit } from '@platform/server/events';
import { unprintableWarnings } from '@platform/server/pdf/unprintable';
import { translator } from '@platform/server/texts';
import { earlierPaymentWarning } from '../domain/earlier-payment';
import { IN_FORCE } from '../domain/lifecycle';
import { firstOfMonth, lastOfMonth } from '../domain/period';
import { payrolls } from '../resource';
import { earlierPayments } from './earlier-payments';
import { unpaidPayslipWarnings } from './events';
import { loadOwnFigures } from './month-payslips';
import { findOverlappingPayslips } from './overlapping-payslips';
import { hasSameFigures } from './payslip-actions';
import { prepareIfValid, type Payslip } from './prepare-payslip';
import { loadDebt } from './recovery';

const when = (applies: unknown, warning: Warning): Warning[] => (applies ? [warning] : []);

async function aboutDraft(ctx: Context, payslip: Payslip): Promise<Warning[]> {
  const prepared = await prepareIfValid(ctx, payslip);
  const isCurrent = prepared && hasSameFigures(payslip, prepared);
  const account = await getRowUnchecked(ctx, users, payslip.professionalId);
  const isAdmin = ctx.actor.ability.can('update', users.name);
  const path = isAdmin ? `${recordPath(users, account.id)}/edit` : undefined;
  const label = (name: string): string => fieldLabel(translator(ctx.locale), payrolls.name, name);
  const isOtherRate =
    payslip.irpfRate !== null && account.irpfRate !== null && account.irpfRate !== payslip.irpfRate;
  const ours = payslip.method === 'adviser' ? await loadOwnFigures(ctx, payslip) : [];
  return [
    ...when(ours.length > 0, { code: 'payslip_replaces_ours', params: { number: ours.length } }),
    ...unprintableWarnings({
      [label('professionalId')]: account.label,
      [label('concept')]: payslip.concept,
      [label('jobCategory')]: payslip.jobCategory,
    }),
    ...when(!isCurrent, { code: 'figures_outdated' }),
    ...when(!payslip.professionalTaxId || !payslip.socialSecurityNumber, {
      code: 'payee_unidentified',
      path,
    }),
    ...when(isAdmin && isOtherRate, {
      code: 'irpf_differs_from_account',
      params: { rate: formatPercent(account.irpfRate ?? 0, ctx.locale) },
    }),
  ];
}

/** Each payslip is calculated alone, but the cap on contributions is on the person's whole month. */
async function aboutRates(ctx: Context, payslip: Payslip): Promise<Warning[]> {
  const { breakdown, periodStart, periodEnd } = payslip;
  const terms = await loadPayTerms(ctx);
  const table = periodEnd && findTable(terms, periodEnd);
  if (!breakdown || !table) return [];
  const month = await getRows(
    ctx,
    payrolls,
    sql<boolean>`"professionalId" = ${payslip.professionalId} and status not in ('voided', 'replaced')
      and coalesce("periodEnd", date) between ${firstOfMonth(periodEnd)} and ${lastOfMonth(periodEnd)}`,
  );
  const grossCents = sum(month.map((each) => each.grossCents ?? 0));
  const isStillInForce = [table, findTable(terms, periodStart ?? periodEnd)].some(
    (each) => each?.validFrom === breakdown.ratesFrom && each.source === breakdown.ratesSource,
  );
  const isSuperseded = !isStillInForce && payslip.status !== 'draft';
  return [
    // It was calculated with a stand-in, but that is only news while the year still has no table.
    ...when(breakdown.notices.includes('rates_outdated') && isOutdated(table, periodEnd), {
      code: 'rates_outdated',
    }),
    ...when(breakdown.notices.includes('rates_provisional') && isProvisional(table), {
      code: 'rates_provisional',
    }),
    ...when(isSuperseded, { code: 'rates_superseded', params: { source: table.source } }),
    ...when(month.length > 1 && grossCents > table.maximumBaseCents, {
      code: 'month_above_cap',
      params: { cap: formatMoney(table.maximumBaseCents, ctx.locale) },
    }),
  ];
}

async function aboutEarlierPayment(ctx: Context, payslip: Payslip): Promise<Warning[]> {
  const earlier = (await earlierPayments(ctx, [payslip])).get(payslip.id);
  if (!earlier) return [];
  const { label } = await getRowUnchecked(ctx, users, payslip.professionalId);
  // A member is told of their own payment, but cannot open a voided payslip.
  const [readable] = await getRowsById(ctx, payrolls, [earlier.payrollId]);
  const path = readable && recordPath(payrolls, readable.id);
  return [{ ...earlierPaymentWarning(ctx.locale, label, earlier, payslip.netCents ?? 0), path }];
}

async function aboutPaying(ctx: Context, payslip: Payslip): Promise<Warning[]> {
  if (!ctx.actor.ability.can('pay', payrolls.name)) return [];
  const { label: name, oncePaidOn } = payslip;
  const debt = await loadDebt(ctx, payslip);
  const amount = formatMoney(Math.max(0, (payslip.netCents ?? 0) - debt), ctx.locale);
  return [
    ...when(debt !== 0 && !payslip.inBankFile, { code: 'payslip_squares_account', params: { amount } }),
    ...(oncePaidOn ? [{ code: 'payslip_once_paid', params: { name, day: formatDay(oncePaidOn) } }] : []),
    ...(await emit(ctx, unpaidPayslipWarnings, payslip)).flat(),
  ];
}

async function aboutOverlap(ctx: Context, payslip: Payslip): Promise<Warning[]> {
  const overlapping = (await findOverlappingPayslips(ctx, [payslip], ['draft', ...IN_FORCE])).get(payslip.id);
  return overlapping
    ? [
        {
          code: 'payslip_twin',
          params: { name: overlapping.label },
          path: recordPath(payrolls, overlapping.id),
        },
      ]
    : [];
}

export async function payslipWarnings(ctx: Context, payslip: Payslip): Promise<Warning[]> {
  if (payslip.status === 'voided' || payslip.status === 'replaced') return [];
  const lacksIrpf = payslip.method === 'adviser' && payslip.irpfCents === null;
  return [
    ...(payslip.status === 'paid' ? [] : await aboutEarlierPayment(ctx, payslip)),
    ...(payslip.status === 'approved' ? await aboutPaying(ctx, payslip) : []),
    ...(await aboutOverlap(ctx, payslip)),
    ...(payslip.breakdown?.notices ?? [])
      .filter((code) => !code.startsWith('rates_'))
      .map((code) => ({ code })),
    ...when(lacksIrpf && payslip.status === 'draft', { code: 'irpf_not_given' }),
    ...(payslip.status === 'draft' ? await aboutDraft(ctx, payslip) : []),
    ...(await aboutRates(ctx, payslip)),
  ];
}
