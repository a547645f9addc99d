import { sql } from 'kysely';
import { contracts } from '@modules/contracts';
import { addDays } from '@platform/domain/dates';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import { MONTH_DAYS, type Work } from '../domain/contributions';
import { periodOf } from '../domain/period';
import { surchargeRelief, type OtherStretch, type Stretch } from '../domain/surcharge';
import { payrolls } from '../resource';

type Payslip = Row<typeof payrolls>;
type Days = Stretch & { id?: number; professionalId: number };

export const bearsSurcharge = ({ breakdown }: Partial<Pick<Payslip, 'breakdown'>>): boolean =>
  Boolean(breakdown?.contributions.some(({ concept }) => concept === 'surcharge'));

/** The person's other fixed-term payslips that are near enough to be of one short job with these days. */
export function loadNeighbours(
  ctx: BaseContext,
  { id = 0, professionalId, periodStart, periodEnd }: Days,
): Promise<Payslip[]> {
  const [from, to] = [addDays(periodStart, -MONTH_DAYS), addDays(periodEnd, 2 * MONTH_DAYS)];
  const nearby = selectRows(ctx, payrolls)
    .where('professionalId', '=', professionalId)
    .where('contractType', '=', 'fixed_term')
    .where('status', '<>', 'voided')
    .where('id', '<>', id)
    .where(sql<boolean>`coalesce("periodEnd", date) between ${from} and ${to}`);
  return fetchRows(ctx, payrolls, nearby.orderBy('id'));
}

function surchargeOf(payslip: Payslip): OtherStretch['surcharge'] {
  // An adviser's figures are not itemised, and the adviser charges it at the job's end.
  if (payslip.method === 'adviser') return 'open';
  if (payslip.status === 'draft') return payslip.surchargeExempt ? 'not_borne' : 'open';
  return bearsSurcharge(payslip) ? 'borne' : 'not_borne';
}

/** A settlement pays a whole job at once, so it does not leave the surcharge for next month's payslip. */
export async function loadSurchargeRelief(
  ctx: BaseContext,
  days: Days,
  options: { isPaidByMonth: boolean },
): Promise<Work['surchargeRelief']> {
  const fixedTerm = selectRows(ctx, contracts)
    .where('professionalId', '=', days.professionalId)
    .where('contractType', '=', 'fixed_term');
  const spans = (await fetchRows(ctx, contracts, fixedTerm.orderBy('startDate'))).flatMap(
    ({ startDate, endDate }) => (endDate ? { periodStart: startDate, periodEnd: endDate } : []),
  );
  const others = (await loadNeighbours(ctx, days)).map((other) => ({
    ...other,
    ...periodOf(other),
    surcharge: surchargeOf(other),
  }));
  return surchargeRelief(days, others, spans, options);
}
