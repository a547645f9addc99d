import { invalid, refuseIfAny } from '@platform/domain/errors';
import { pickFields, type Values } from '@platform/domain/fields';
import { IN_FORCE } from '@modules/payrolls/domain/lifecycle';
import type { Row } from '@platform/domain/resource';
import { settlements } from '@modules/settlements/resource';
import { bookings } from '../resource';
import { projects } from '@modules/projects/resource';
import { isGranted } from '@platform/domain/roles';
import { changedValues } from '@platform/server/audit';
import type { Context } from '@platform/server/context';
import { getRowUnchecked, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { findReferrer } from '@platform/server/crud/write-records';
import { loadHireable } from '@modules/users/server/hiring';
import { defaultLineup } from './default-lineup';
import { readBilling } from '@modules/settlements/server/read-billing';

export type Booking = Row<typeof bookings>;
type BookingValues = Values<typeof bookings.fields>;

async function prepareNew(ctx: Context, next: BookingValues): Promise<Partial<BookingValues>> {
  const project = await getRowUnchecked(ctx, projects, next.projectId);
  const lineup = next.lineup.length > 0 ? next.lineup : await defaultLineup(ctx, project);
  if (isGranted(ctx.actor.role)) return { lineup };
  if (project.status === 'closed') throw invalid({ projectId: 'project_closed' });
  if (!next.producerId && !next.producerName) throw invalid({ producerName: 'producer_needed' });
  return { lineup, requestedById: ctx.actor.id };
}

const SETTLED_TERMS = pickFields(bookings.fields, ['date', 'chargeCents', 'lineup']);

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
async function checkUnsettled(ctx: Context, next: BookingValues, previous: Booking): Promise<void> {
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

export async function prepareBooking(
  ctx: Context,
  next: BookingValues,
  previous?: Booking,
): Promise<Partial<BookingValues>> {
  for (const [index, { userId }] of next.lineup.entries()) {
    const isKnown = previous?.lineup.some((place) => place.userId === userId);
    if (!isKnown) await loadHireable(ctx, userId, `lineup.${index}.userId`);
  }
  if (!previous) return prepareNew(ctx, next);
  if (previous.status !== 'requested' && next.lineup.length === 0) throw invalid({ lineup: 'lineup_empty' });
  // Its documents name the project too, and that decides which members read them.
  if (next.projectId !== previous.projectId && (await findReferrer(ctx, bookings, previous.id))) {
    throw invalid({ projectId: 'booking_has_documents' });
  }
  await checkUnsettled(ctx, next, previous);
  return {};
}
