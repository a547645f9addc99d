import { sql } from 'kysely';
import { IN_FORCE } from '@modules/payrolls/domain/lifecycle';
import { settlements } from '../resource';
import type { Context } from '@platform/server/context';
import { isOneOf, readScope } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';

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
