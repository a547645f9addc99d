import { calculatePay, type Pay } from '@modules/payrolls';
import { EMPLOYMENT_TYPES, MAX_PAY_CENTS, type PayTerms } from '@modules/rate-tables';
import { CONTRIBUTION_GROUPS } from '@modules/users';
import { isDay } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { fieldsOfKind, type Values } from '@platform/domain/fields';
import { divideCharge, type Charge, type Division } from './settlement';

export const SIMULATION_FIELDS = {
  startFrom: { kind: 'choice', options: ['charge', 'cost', 'gross'], default: 'charge' },
  amountCents: { kind: 'money', required: true, min: 1, max: MAX_PAY_CENTS },
  people: { kind: 'integer', required: true, min: 1, max: 200 },
  expensesCents: { kind: 'money', min: 0, max: MAX_PAY_CENTS },
  days: { kind: 'integer', required: true, min: 1, max: 31 },
  contractType: { kind: 'choice', options: EMPLOYMENT_TYPES, default: 'artistic' },
  contributionGroup: { kind: 'choice', options: CONTRIBUTION_GROUPS, required: true },
  irpfRate: { kind: 'percent', required: true, min: 0, max: 100 },
  date: { kind: 'date', required: true },
} as const;

export type Question = Values<typeof SIMULATION_FIELDS>;

/** `division` is there when the question started from a charge; a `problem` is an error code. */
export type Answer = { pay: Pay; division?: Charge & Division } | { problem: string; field: string };

/** The fields that only a charge has. */
export const CHARGE_ONLY: readonly string[] = ['people', 'expensesCents'];

/** The question comes straight from a form, half typed. */
function problemWith(question: Question): Answer | undefined {
  for (const [field, { kind, required, min = 0, max = 0 }] of fieldsOfKind(
    SIMULATION_FIELDS,
    'integer',
    'money',
    'percent',
  )) {
    const value = question[field as keyof Question];
    if (question.startFrom !== 'charge' && CHARGE_ONLY.includes(field)) continue;
    if (typeof value !== 'number') {
      if (required) return { field, problem: 'required' };
    } else if (Number.isNaN(value)) return { field, problem: 'invalid_number' };
    else if (value < min || value > max) return { field, problem: value < min ? 'too_small' : 'too_large' };
    else if (Number(value.toFixed(kind === 'percent' ? 2 : 0)) !== value)
      return { field, problem: 'too_many_decimals' };
  }
  return isDay(question.date) ? undefined : { field: 'date', problem: 'invalid_date' };
}

function calculate(terms: PayTerms, question: Question): Answer {
  const { startFrom, amountCents, date, people, expensesCents } = question;
  if (startFrom !== 'charge') {
    const amount = startFrom === 'gross' ? { grossCents: amountCents } : { companyCostCents: amountCents };
    return { pay: calculatePay(terms, date, question, amount, { day: 'date', amount: 'amountCents' }) };
  }
  const { commissionRate, minimumCommissionCents } = terms;
  const charge = { chargeCents: amountCents, commissionRate, minimumCommissionCents };
  const sharers = Array.from({ length: people }, () => ({
    share: 1,
    exemptCents: 0,
    taxableCents: 0,
    work: question,
  }));
  const division = divideCharge(terms, date, charge, sharers, expensesCents ?? 0);
  return { pay: division.shares[0]?.pay as Pay, division: { ...charge, ...division } };
}

/** What one person takes home, by the same steps as a settlement among equal shares. */
export function simulate(terms: PayTerms, question: Question): Answer {
  try {
    return problemWith(question) ?? calculate(terms, question);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const [problem = error.errorCode] = Object.values(error.details.errors ?? {});
    return { problem, field: problem === 'no_rate_table' ? 'date' : 'amountCents' };
  }
}
