import { sql } from 'kysely';
import { bookings } from '@modules/bookings';
import { contacts } from '@modules/contacts';
import { contracts } from '@modules/contracts';
import { invoices } from '@modules/invoices';
import { MOVING_IN_PATH } from '@modules/opening';
import { loadOpening } from '@modules/opening/server';
import { projects } from '@modules/projects';
import { secondFactors } from '@modules/second-factors';
import { users } from '@modules/users';
import { organisation } from '@platform/domain/organisation';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { ALWAYS, isOneOf } from '@platform/server/crud/scope';
import { tableOf, untyped } from '@platform/server/db/tables';
import { loadSettings } from '@platform/server/settings/settings';
import type { Homepage } from '../domain/homepage';

/** Saving the setting is a decision, even with no role ticked. */
export const hasDecidedOnSecondFactors = async (ctx: Context): Promise<boolean> =>
  (await loadSettings(ctx, secondFactors)).version > 0;

/** They go once the organisation is described and has made a first document, unless it is still moving in. */
export async function readFirstSteps(ctx: Context): Promise<Homepage['firstSteps']> {
  const has = async (resource: Resource, rows = 1, where = ALWAYS): Promise<boolean> =>
    (await untyped(ctx.db).selectFrom(tableOf(resource)).select('id').where(where).limit(rows).execute())
      .length === rows;
  const { name, taxId, address } = await loadSettings(ctx, organisation);
  const isDescribed = Boolean(name && taxId && address);
  const isBooked = await has(bookings);
  const { openingDay, isFinished } = await loadOpening(ctx);
  const moveIn = { name: 'moveIn', done: isFinished, path: MOVING_IN_PATH };
  const isAtWork =
    isBooked || (await has(invoices, 1, isOneOf('issuedElsewhere', [false]))) || (await has(contracts));
  if (isDescribed && isAtWork) return openingDay && !isFinished ? [moveIn] : null;
  return [
    { name: 'organisation', done: isDescribed, path: `/admin/${organisation.name}` },
    {
      name: 'secondFactor',
      done: await hasDecidedOnSecondFactors(ctx),
      path: `/admin/${secondFactors.name}`,
    },
    moveIn,
    {
      name: 'people',
      done: await has(users, 2, sql`coalesce(invitation, '') <> 'not_invited'`),
      path: (await has(users, 2)) ? users.path : `${users.path}/create`,
    },
    { name: 'contact', done: await has(contacts), path: `${contacts.path}/create` },
    { name: 'project', done: await has(projects), path: `${projects.path}/create` },
    { name: 'booking', done: isBooked, path: `${bookings.path}/create` },
  ];
}
