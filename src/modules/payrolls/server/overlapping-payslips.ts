import { sql } from 'kysely';
import { addDays } from '@platform/domain/dates';
import type { Context } from '@platform/server/context';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import { isOneOf, readScope } from '@platform/server/crud/scope';
import { periodOf } from '../domain/period';
import { paySameWork } from '../domain/same-work';
import { payrolls } from '../resource';
import type { Payslip } from './prepare-payslip';

/** An adviser's payslip may name one day and cover the month around it. */
const MARGIN_DAYS = payrolls.fields.days.max;

/** For each payslip, by id, another in one of these states that seems to pay the same work and that the reader may see. */
export async function findOverlappingPayslips(
  ctx: Context,
  payslips: Payslip[],
  statuses: readonly Payslip['status'][],
): Promise<Map<number, Payslip | undefined>> {
  const days = payslips.flatMap((payslip) => Object.values(periodOf(payslip))).sort();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return new Map();
  const nearby = selectRows(ctx, payrolls)
    .where(isOneOf('professionalId', [...new Set(payslips.map(({ professionalId }) => professionalId))]))
    .where(isOneOf('status', statuses))
    .where(sql<boolean>`coalesce("periodEnd", "periodStart", date) >= ${addDays(first, -MARGIN_DAYS)}`)
    .where(sql<boolean>`coalesce("periodStart", "periodEnd", date) <= ${addDays(last, MARGIN_DAYS)}`)
    .where(readScope(ctx.actor.ability, payrolls))
    .orderBy('id');
  const others = await fetchRows(ctx, payrolls, nearby);
  const overlappingOf = (payslip: Payslip): Payslip | undefined =>
    others.find(
      (other) =>
        other.professionalId === payslip.professionalId &&
        other.id !== payslip.id &&
        paySameWork(payslip, other),
    );
  return new Map(payslips.map((payslip) => [payslip.id, overlappingOf(payslip)]));
}
