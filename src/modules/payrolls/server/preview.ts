import { loadPayTerms } from '@modules/rate-tables/server';
import { CONTRACT_TYPES } from '@modules/users';
import { invalid } from '@platform/domain/errors';
import type { Cents } from '@platform/domain/numbers';
import { parseValues } from '@platform/domain/validation/parse';
import type { BaseContext } from '@platform/server/context';
import { calculatePay, type Amount, type Pay } from '../domain/payslip';
import { payrolls } from '../resource';

const { date, contributionGroup, days, irpfRate, grossCents, companyCostCents, surchargeExempt } =
  payrolls.fields;

export const PREVIEW_FIELDS = {
  date,
  contractType: { kind: 'choice', options: CONTRACT_TYPES, required: true },
  contributionGroup: { ...contributionGroup, required: true },
  days: { ...days, required: true },
  irpfRate: { ...irpfRate, required: true },
  grossCents,
  companyCostCents,
  surchargeExempt,
} as const;

function amountOf(grossCents: Cents | null, companyCostCents: Cents | null): Amount {
  if (grossCents !== null && companyCostCents === null) return { grossCents };
  if (grossCents === null && companyCostCents !== null) return { companyCostCents };
  throw invalid({ grossCents: 'gross_or_cost' });
}

/** Reads no account and writes nothing, so it is open to everyone. */
export async function previewPayslip(ctx: BaseContext, input: unknown): Promise<Pay> {
  const { date, contractType, grossCents, companyCostCents, ...work } = parseValues(PREVIEW_FIELDS, input);
  if (contractType === 'freelance') throw invalid({ contractType: 'freelancer_has_no_payslip' });
  const blame = { day: 'date', amount: grossCents === null ? 'companyCostCents' : 'grossCents' };
  const amount = amountOf(grossCents, companyCostCents);
  return calculatePay(await loadPayTerms(ctx), date, { ...work, contractType }, amount, blame);
}
