import { sql } from 'kysely';
import type { Period } from '@platform/domain/quarters';
import type { BaseContext } from '@platform/server/context';
import { isOneOf } from '@platform/server/crud/scope';
import { IN_FORCE } from '../domain/lifecycle';
import { PAID_FIGURES, paidWithin, type PaidPart } from '../domain/paid-parts';
import type { Payslip } from './prepare-payslip';

/** Few columns, as the homepage reads a quarter of these at each visit. */
const COLUMNS = [
  ...(['id', 'label', 'concept', 'professionalId', 'professionalTaxId', 'contractType'] as const),
  ...(['date', 'periodEnd', 'paidOn', 'advancedOn', 'paidBefore'] as const),
  ...PAID_FIGURES,
];

export type PayslipPayment = Pick<Payslip, (typeof COLUMNS)[number]>;
type Stored = Omit<PayslipPayment, 'paidBefore'> & { paidBefore: string | null };

/** What each payslip in force paid in the period. Checks no access. */
export async function loadPayslipPayments(ctx: BaseContext, period: Period): Promise<PayslipPayment[]> {
  const { from, to } = period;
  const lastPaidOn = sql`coalesce("advancedOn", "paidOn")`;
  const { rows } = await sql<Stored>`select ${sql.join(COLUMNS.map((name) => sql.ref(name)))} from payrolls
    where ${isOneOf('status', IN_FORCE)} and (${lastPaidOn} between ${from} and ${to}
      or "paidBefore" is not null and coalesce(${lastPaidOn}, ${to}) >= ${from})
    order by id`.execute(ctx.db);
  return rows.flatMap((row) =>
    paidWithin({ ...row, paidBefore: JSON.parse(row.paidBefore ?? 'null') as PaidPart[] | null }, period),
  );
}
