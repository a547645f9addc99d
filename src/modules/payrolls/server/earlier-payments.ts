import { sql } from 'kysely';
import { advances } from '@modules/advances';
import type { BaseContext } from '@platform/server/context';
import { fetchRows, getRowsUnchecked, selectRows } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import type { EarlierPayment } from '../domain/earlier-payment';
import { mayBeSameWork } from '../domain/same-work';
import { payrolls } from '../resource';
import type { Payslip } from './prepare-payslip';

export type PaidPayslip = EarlierPayment & { payrollId: number };

/** Paying a replacement squares what came before it, so only the newest payment counts. */
export function lastPaymentAmong(voided: Payslip[]): PaidPayslip | undefined {
  const [last] = voided.filter(({ oncePaidOn }) => oncePaidOn).sort((a, b) => b.id - a.id);
  return last?.oncePaidOn
    ? { payrollId: last.id, paidCents: last.oncePaidCents ?? last.netCents ?? 0, paidOn: last.oncePaidOn }
    : undefined;
}

/** The voided payslips and the replacements of these people. */
const correctionsOf = (ctx: BaseContext, professionalIds: number[]): Promise<Payslip[]> =>
  fetchRows(
    ctx,
    payrolls,
    selectRows(ctx, payrolls)
      .where(isOneOf('professionalId', [...new Set(professionalIds)]))
      .where(sql<boolean>`(status = 'voided' or "replacesId" is not null)`),
  );

/** For each payslip, by id, what had been paid by those it replaces: by name, or by covering the same work. */
export async function earlierPayments(
  ctx: BaseContext,
  payslips: Payslip[],
  { withKept = false } = {},
): Promise<Map<number, PaidPayslip | undefined>> {
  const known = await correctionsOf(
    ctx,
    payslips.map(({ professionalId }) => professionalId),
  );
  const byId = new Map(known.map((each) => [each.id, each]));
  const lineage = (id: number | null): Payslip[] => {
    const payslip = id ? byId.get(id) : undefined;
    return payslip ? [payslip, ...lineage(payslip.replacesId)] : [];
  };
  const replaced = new Set(
    known.filter(({ status }) => status !== 'draft').map(({ replacesId }) => replacesId),
  );
  const unreplaced = known.filter(({ id, status }) => status === 'voided' && !replaced.has(id));
  const replacedBy = (payslip: Payslip): Payslip[] => {
    const named = lineage(payslip.replacesId);
    if (lastPaymentAmong(named)) return named;
    return unreplaced.filter((each) => mayBeSameWork(payslip, each)).flatMap(({ id }) => lineage(id));
  };
  // What has become an advance is on the member's account, and is recovered from there.
  const kept = withKept
    ? []
    : await getRowsUnchecked(ctx, advances, {
        status: 'active',
        payrollId: known.filter(({ oncePaidOn }) => oncePaidOn).map(({ id }) => id),
      });
  return new Map(
    payslips.map((payslip) => {
      const earlier = lastPaymentAmong(replacedBy(payslip));
      const isKept = kept.some(({ payrollId }) => payrollId === earlier?.payrollId);
      return [payslip.id, isKept ? undefined : earlier];
    }),
  );
}
