import { sql } from 'kysely';
import { IN_FORCE } from '@modules/payrolls';
import type { trips } from '@modules/trips';
import type { Row, Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf, readScope } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { settlements } from '../resource';

/** Approved trips that their booking was settled without, and that no draft settlement has taken up since. */
export async function leftOut({ actor }: Context): Promise<Predicate> {
  const readable = readScope(actor.ability, settlements);
  return sql`trips.status = 'approved' and exists (
    select 1 from settlements where settlements."bookingId" = trips."bookingId"
      and ${isOneOf('settlements.status', IN_FORCE)} and ${readable}
  ) and not exists (
    select 1 from settlements_trips as taken join settlements on settlements.id = taken."parentId"
    where taken."tripId" = trips.id and settlements.status = 'draft' and ${readable})`;
}

/** Its booking will have no other settlement, so nothing would ever pick it up. */
export async function aboutMissedSettlement(
  ctx: Context,
  { id, status, bookingId }: Row<typeof trips>,
): Promise<Warning[]> {
  if (status !== 'approved' || !bookingId) return [];
  const [missed] = await getRowsUnchecked(ctx, settlements, { bookingId, status: IN_FORCE });
  const maySettle = ctx.actor.ability.can('create', settlements.name);
  const path = maySettle ? `${settlements.path}/create?tripId=${id}` : undefined;
  return missed ? [{ code: 'trip_missed_settlement', path }] : [];
}
