import { loadPayTerms } from '@modules/rate-tables/server';
import { AppError, invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import type { TableOf } from '@platform/server/db/tables';
import { calculatePay, MINIMUM_IRPF_RATE, withExpenses, type Amount } from '../domain/payslip';
import { completePeriod, periodOf } from '../domain/period';
import type { payrolls } from '../resource';
import { identityOf, loadPayee, workOf, type Payee } from './payee';
import { loadSurchargeRelief } from './surcharge';

declare module '@platform/server/db/tables' {
  interface Tables {
    payrolls: TableOf<typeof payrolls>;
  }
}

export type Payslip = Row<typeof payrolls>;
export type PayslipValues = Values<typeof payrolls.fields>;
type Prepared = Partial<PayslipValues>;

/** A script or a spreadsheet need not name the method: the amounts that it gives tell. */
function methodOf(next: PayslipValues): NonNullable<PayslipValues['method']> {
  if (next.method) return next.method;
  if (next.netCents !== null) return 'adviser';
  return next.grossCents === null && (next.budgetCents ?? next.companyCostCents) !== null
    ? 'from_cost'
    : 'from_gross';
}

function required(next: PayslipValues, name: 'grossCents' | 'netCents' | 'companyCostCents'): number {
  if (next[name] === null) throw invalid({ [name]: 'required' });
  return next[name];
}

/** The adviser's figures are taken as they are, provided that they can all be true at once. */
function fromAdviser(next: PayslipValues, payee: Payee): Prepared {
  const earned = required(next, 'grossCents') + next.exemptCents;
  const itemised = (next.workerContributionsCents ?? 0) + (next.irpfCents ?? 0);
  const otherDeductionsCents = earned - itemised - required(next, 'netCents');
  const employerContributionsCents = required(next, 'companyCostCents') - earned;
  if (otherDeductionsCents < 0) throw invalid({ netCents: 'net_exceeds_earnings' });
  if (employerContributionsCents < 0) throw invalid({ companyCostCents: 'cost_below_earnings' });
  return {
    otherDeductionsCents,
    employerContributionsCents,
    contributionGroup: next.contributionGroup ?? payee.contributionGroup,
    irpfRate: null,
    irpfRateAssumed: false,
    budgetCents: null,
    leftoverCents: 0,
    breakdown: null,
  };
}

async function calculated(
  ctx: BaseContext,
  next: PayslipValues & { id?: number },
  payee: Payee,
): Promise<Prepared> {
  const period = completePeriod(next);
  // The 2% default was not chosen by anyone, so recalculate it.
  const irpfRate = next.irpfRateAssumed && next.irpfRate === MINIMUM_IRPF_RATE ? null : next.irpfRate;
  const work = workOf(payee, { ...next, ...period, irpfRate }, 'professionalId');
  const field = next.method === 'from_cost' ? 'budgetCents' : 'grossCents';
  const cents = next.method === 'from_cost' ? (next.budgetCents ?? next.companyCostCents) : next.grossCents;
  if (cents === null) throw invalid({ [field]: 'required' });
  if (cents + next.exemptCents === 0) throw invalid({ [field]: 'too_small' });
  if (field === 'budgetCents' && cents < next.exemptCents)
    throw invalid({ budgetCents: 'cost_below_earnings' });
  const amount: Amount =
    field === 'budgetCents' ? { companyCostCents: cents - next.exemptCents } : { grossCents: cents };
  const blame = { day: next.periodEnd ? 'periodEnd' : 'date', amount: field };
  const surchargeRelief =
    next.contractType === 'fixed_term'
      ? await loadSurchargeRelief(ctx, { ...next, ...period }, { isPaidByMonth: true })
      : undefined;
  const pay = calculatePay(
    await loadPayTerms(ctx),
    period.periodEnd,
    { ...work, surchargeRelief },
    amount,
    blame,
  );
  return {
    ...period,
    ...work,
    irpfRateAssumed: irpfRate === null && payee.irpfRate === null,
    ...withExpenses(pay, next.exemptCents),
    budgetCents: field === 'budgetCents' ? cents : null,
    otherDeductionsCents: 0,
  };
}

/** A period that was only worked out from the date and the days follows them when they change. */
function withoutStalePeriod(next: PayslipValues, previous?: Payslip): PayslipValues {
  const isKept = (period: Pick<Payslip, 'periodStart' | 'periodEnd'>): boolean =>
    period.periodStart === previous?.periodStart && period.periodEnd === previous.periodEnd;
  const blank = { periodStart: null, periodEnd: null };
  const wasWorkedOut = previous?.breakdown && isKept(periodOf({ ...previous, ...blank }));
  return wasWorkedOut && isKept(next) && next.method !== 'adviser' ? { ...next, ...blank } : next;
}

export async function preparePayslip(
  ctx: BaseContext,
  given: PayslipValues,
  previous?: Payslip,
): Promise<Prepared> {
  // Its history holds the first person's tax ID and rate, and the second would get to read it.
  if (previous && previous.professionalId !== given.professionalId)
    throw invalid({ professionalId: 'payslip_person_fixed' });
  const method = methodOf(given);
  const next = { id: previous?.id, ...withoutStalePeriod(given, previous), method };
  const payee = await loadPayee(ctx, next.professionalId, 'professionalId');
  const figures = method === 'adviser' ? fromAdviser(next, payee) : await calculated(ctx, next, payee);
  return { method, ...identityOf(payee), ...figures };
}

/** What a stored draft would become if it were saved now, unless it could no longer be saved. */
export const prepareIfValid = (ctx: BaseContext, payslip: Payslip): Promise<Prepared | undefined> =>
  preparePayslip(ctx, payslip).catch((error: unknown) => {
    if (error instanceof AppError) return undefined;
    throw error;
  });
