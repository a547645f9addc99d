import { bookings } from '@modules/bookings';
import { invoices, isUncollected } from '@modules/invoices';
import { earlierPaymentWarning, payrolls } from '@modules/payrolls';
import { trips } from '@modules/trips';
import { users } from '@modules/users';
import { grantedFieldNames } from '@platform/domain/ability';
import { AppError } from '@platform/domain/errors';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath, type Warning } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { getRows, getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { unprintableWarnings } from '@platform/server/pdf/unprintable';
import { translator } from '@platform/server/texts';
import { settlements, type Settlement } from '../resource';
import { purchaseWarnings } from './job-purchases';
import { calculateSettlement } from './prepare-settlement';
import { readBilling } from './read-billing';
import { loadReplacedSettlements, paidShares } from './replaced-settlements';
import { hasSameFigures } from './settlement-actions';

async function aboutDraft(ctx: Context, settlement: Settlement): Promise<Warning[]> {
  try {
    const calculation = await calculateSettlement(ctx, settlement, settlement.id);
    const notices = new Set(calculation.members.flatMap(({ pay }) => pay?.breakdown.notices ?? []));
    const codes = hasSameFigures(settlement, calculation) ? [...notices] : ['figures_outdated', ...notices];
    const label = (name: string): string => fieldLabel(translator(ctx.locale), settlements.name, name);
    const unprintable = unprintableWarnings({
      [label('concept')]: settlement.concept,
      [label('lines')]: calculation.members.map(({ payee }) => payee.label).join(' '),
      [label('costs')]: settlement.costs.map(({ description }) => description).join(' '),
    });
    return [...codes.map((code) => ({ code })), ...unprintable];
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const [cause = error.errorCode] = Object.values(error.details.errors ?? {});
    return [{ code: 'settlement_blocked', params: { ...error.details.params, cause } }];
  }
}

/** A trip of the booking that is still unpaid would otherwise be forgotten. */
async function tripsLeftOut(ctx: Context, { bookingId, trips: included }: Settlement): Promise<Warning[]> {
  const open = bookingId ? await getRows(ctx, trips, { bookingId, status: ['submitted', 'approved'] }) : [];
  return open
    .filter(({ id }) => !included.some(({ tripId }) => tripId === id))
    .map(({ id, label }) => ({
      code: 'trip_left_out',
      params: { name: label },
      path: recordPath(trips, id),
    }));
}

/** Sharing out another amount than was agreed, or before it has come in, may be meant; it should not pass unseen. */
async function aboutBooking(ctx: Context, { bookingId, chargeCents }: Settlement): Promise<Warning[]> {
  const [booking] = bookingId ? await getRows(ctx, bookings, { id: bookingId }) : [];
  if (!booking) return [];
  const agreedCents =
    (booking.status === 'cancelled' ? booking.dueCents : booking.chargeCents) ?? chargeCents;
  const path = recordPath(bookings, booking.id);
  const unpaid = (await readBilling(ctx, booking)).invoices.find(
    (invoice) => invoice.status === 'draft' || isUncollected(invoice),
  );
  return [
    ...(agreedCents === chargeCents
      ? []
      : [
          {
            code: 'charge_differs_from_booking',
            params: { charge: formatMoney(agreedCents, ctx.locale) },
            path,
          },
        ]),
    ...(unpaid ? [{ code: 'charge_not_collected', path: recordPath(invoices, unpaid.id) }] : []),
  ];
}

/** A corrective can come after approval, so a shortfall is named for as long as the settlement stands. */
async function aboutInvoiced(
  ctx: Context,
  { bookingId, chargeCents, status }: Settlement,
): Promise<Warning[]> {
  if (!bookingId) return [];
  const billing = await readBilling(ctx, await getRowUnchecked(ctx, bookings, bookingId));
  const path = `${invoices.path}?bookingId=${bookingId}`;
  if (!billing.hasIssued && billing.invoices.length === 0)
    return status === 'draft' && chargeCents > 0
      ? [{ code: 'charge_not_invoiced', path: recordPath(bookings, bookingId) }]
      : [];
  // Until one is issued, a draft invoice stands for what will be billed.
  const invoicedCents = billing.hasIssued ? billing.invoicedCents : billing.draftCents;
  const params = {
    charge: formatMoney(chargeCents, ctx.locale),
    invoiced: formatMoney(invoicedCents, ctx.locale),
  };
  if (chargeCents > invoicedCents) return [{ code: 'charge_above_invoiced', params, path }];
  const keepsSomeBack = status === 'draft' && billing.hasIssued && chargeCents < invoicedCents;
  return keepsSomeBack ? [{ code: 'charge_below_invoiced', params, path }] : [];
}

/** Someone who has left the line-up is due nothing, so all that they were paid is named as too much. */
async function aboutEarlierPayments(ctx: Context, settlement: Settlement): Promise<Warning[]> {
  const paid = await paidShares(ctx, await loadReplacedSettlements(ctx, settlement));
  const people = await getRowsUnchecked(ctx, users, { id: [...paid.keys()] });
  const squared = await getRowsUnchecked(ctx, payrolls, { settlementId: settlement.id, status: 'paid' });
  return people.flatMap(({ id, label }) => {
    const earlier = paid.get(id);
    const line = settlement.lines.find(({ userId }) => userId === id);
    const isSquared = line?.payrollId
      ? squared.some((payslip) => payslip.id === line.payrollId)
      : line && settlement.status === 'paid';
    if (!earlier || isSquared) return [];
    const path = recordPath(settlements, earlier.settlementId);
    return { ...earlierPaymentWarning(ctx.locale, label, earlier, line?.netCents ?? 0), path };
  });
}

export async function settlementWarnings(ctx: Context, settlement: Settlement): Promise<Warning[]> {
  if (settlement.status === 'voided') return [];
  // A member may know neither a colleague's pay nor, as a guest, the invoices.
  const readsWhole = !grantedFieldNames(ctx.actor.ability, 'read', settlements);
  return [
    ...(readsWhole ? await aboutEarlierPayments(ctx, settlement) : []),
    ...(settlement.status === 'draft'
      ? [...(await aboutDraft(ctx, settlement)), ...(await aboutBooking(ctx, settlement))]
      : []),
    ...(readsWhole ? await aboutInvoiced(ctx, settlement) : []),
    ...(readsWhole ? await purchaseWarnings(ctx, settlement) : []),
    ...(await tripsLeftOut(ctx, settlement)),
  ];
}
