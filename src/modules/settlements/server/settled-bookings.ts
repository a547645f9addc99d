import { sql } from 'kysely';
import { bookings, type Booking, type BookingValues } from '@modules/bookings';
import { IN_FORCE } from '@modules/payrolls';
import { refuseIfAny } from '@platform/domain/errors';
import { pickFields } from '@platform/domain/fields';
import { changedValues } from '@platform/server/audit';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf, readScope } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { settlements } from '../resource';
import { readBilling } from './read-billing';

const SETTLED_TERMS = pickFields(bookings.fields, ['date', 'chargeCents', 'dueCents', 'lineup']);

/** It moves no money, as a settlement keeps the charge that it shared out. */
async function lowersToInvoiced(
  ctx: Context,
  { chargeCents }: BookingValues,
  previous: Booking,
): Promise<boolean> {
  if (!chargeCents || chargeCents >= (previous.chargeCents ?? 0)) return false;
  return chargeCents === (await readBilling(ctx, previous)).invoicedCents;
}

/** People have been paid from these, so they change only once the settlement is voided. */
export async function checkUnsettled(
  ctx: Context,
  { next, previous }: { next: BookingValues; previous: Booking },
): Promise<void> {
  const changed = Object.keys(changedValues(SETTLED_TERMS, previous, next));
  const inForce = await getRowsUnchecked(ctx, settlements, { bookingId: previous.id, status: IN_FORCE });
  if (inForce.length === 0) return;
  const allowed = (await lowersToInvoiced(ctx, next, previous)) ? 'chargeCents' : undefined;
  refuseIfAny(
    Object.fromEntries(
      changed.filter((name) => name !== allowed).map((name) => [name, 'booking_terms_settled']),
    ),
  );
}

export async function pastAndUnsettled(ctx: Context): Promise<Predicate> {
  return sql`date < ${await today(ctx)} and (status in ('confirmed', 'done') and "chargeCents" > 0 or "dueCents" > 0) and not exists (
    select 1 from settlements where settlements."bookingId" = bookings.id
      and ${isOneOf('settlements.status', IN_FORCE)} and ${readScope(ctx.actor.ability, settlements)})`;
}
