import type { Homepage } from '@domain/homepage';
import type { Resource } from '@domain/resource';
import { contracts } from '@domain/resources/bills/contracts';
import { invoices } from '@domain/resources/bills/invoices';
import { contacts } from '@domain/resources/production/contacts';
import { bookings } from '@domain/resources/projects/bookings';
import { projects } from '@domain/resources/projects/projects';
import { organisation } from '@domain/resources/settings/organisation';
import { users } from '@domain/resources/users/users';
import type { Context } from '@server/context';
import { tableOf, untyped } from '@server/db/tables';
import { loadSettings } from '@server/settings/settings';

/** They go once the organisation is described and has a first document: it need never use bookings. */
export async function readFirstSteps(ctx: Context): Promise<Homepage['firstSteps']> {
  const has = async (resource: Resource, rows = 1): Promise<boolean> =>
    (await untyped(ctx.db).selectFrom(tableOf(resource)).select('id').limit(rows).execute()).length === rows;
  const { name, taxId, address } = await loadSettings(ctx, organisation);
  const isDescribed = Boolean(name && taxId && address);
  const isBooked = await has(bookings);
  if (isDescribed && (isBooked || (await has(invoices)) || (await has(contracts)))) return null;
  return [
    { name: 'organisation', done: isDescribed, path: `/admin/${organisation.name}` },
    { name: 'people', done: await has(users, 2), path: `${users.path}/create` },
    { name: 'contact', done: await has(contacts), path: `${contacts.path}/create` },
    { name: 'project', done: await has(projects), path: `${projects.path}/create` },
    { name: 'booking', done: isBooked, path: `${bookings.path}/create` },
  ];
}
