import { billing } from '@modules/invoices';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import { earlierPayments, findOverlappingPayslips, loadDebt } from '@modules/payrolls/server';
import type { Cents } from '@platform/domain/numbers';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import { orderBy } from '@platform/server/crud/list-order';
import { parseListQuery, type QueryString } from '@platform/server/crud/list-query';
import { countRows } from '@platform/server/crud/read-records';
import { isOneOf } from '@platform/server/crud/scope';
import { loadSettings, today } from '@platform/server/settings/settings';
import type { Payable, PayablePayslip, PayslipObstacle } from '../domain/payable';
import { transfers } from '../resource';
import { ibanProblem } from './iban-problem';
import { listPayablePurchases } from './payable-purchases';
import { canWriteName } from './sepa-xml';

type Payslip = Row<typeof payrolls>;

function obstacleTo(payslip: Payslip, name: string, iban: string | null): PayslipObstacle | null {
  if (payslip.inBankFile) return 'transfer_already_included';
  if (payslip.status !== 'approved') return 'transfer_not_approved';
  if ((payslip.netCents ?? 0) <= 0) return 'transfer_nothing_to_pay';
  return canWriteName(name) ? ibanProblem(iban) : 'transfer_name_unwritable';
}

/** Each payslip with the name and the IBAN that its person's account has now, and any sign that it was paid already. */
export async function withPayees(ctx: Context, payslips: Payslip[]): Promise<PayablePayslip[]> {
  const people = await ctx.db
    .selectFrom('users')
    .select(['id', 'label', 'iban'])
    .where(isOneOf('id', [...new Set(payslips.map(({ professionalId }) => professionalId))]))
    .execute();
  const earlier = await earlierPayments(ctx, payslips);
  const overlapping = await findOverlappingPayslips(ctx, payslips, IN_FORCE);
  const debts = new Map<number, Cents>();
  for (const payslip of payslips)
    if (!debts.has(payslip.professionalId)) debts.set(payslip.professionalId, await loadDebt(ctx, payslip));
  return payslips.map((payslip) => {
    const { id, date, professionalId, concept, netCents, oncePaidOn } = payslip;
    const { label: name = '', iban = null } = people.find((person) => person.id === professionalId) ?? {};
    const obstacle = obstacleTo(payslip, name, iban);
    const overlappingId = overlapping.get(id)?.id ?? null;
    return {
      id,
      date,
      professionalId,
      name,
      concept,
      iban,
      amountCents: netCents ?? 0,
      debtCents: debts.get(professionalId) ?? 0,
      obstacle,
      oncePaidOn,
      earlierPayment: earlier.get(id) ?? null,
      overlappingId,
      twinId: overlappingId,
    };
  });
}

/** Approved payslips that are in no file, the oldest first. */
export async function listPayable(ctx: Context, page: QueryString = {}): Promise<Payable> {
  const filter = { status: 'approved', inBankFile: 'false', _sort: 'date', _order: 'asc' };
  const { where, sort, offset, limit } = await parseListQuery(ctx, payrolls, { ...page, ...filter });
  const waiting = selectRows(ctx, payrolls)
    .where(where)
    .orderBy(orderBy(ctx, payrolls, sort))
    .limit(limit)
    .offset(offset);
  const [last] = await fetchRows(ctx, transfers, selectRows(ctx, transfers).orderBy('id', 'desc').limit(1));
  return {
    payslips: await withPayees(ctx, await fetchRows(ctx, payrolls, waiting)),
    total: await countRows(ctx, payrolls, where),
    ...(await listPayablePurchases(ctx)),
    defaults: {
      executionDate: await today(ctx),
      debtorIban: last?.debtorIban ?? (await loadSettings(ctx, billing)).iban,
      format: last?.format ?? transfers.fields.format.default,
      bic: last?.bic ?? null,
      suffix: last?.suffix ?? transfers.fields.suffix.default,
    },
  };
}
