import { bookings } from '@modules/bookings/resource';
import { inTransaction } from '@platform/server/context';
import { insertRow } from '@platform/server/crud/write-rows';
import { DAY } from './payroll';

/** A booking of a new project, played by these people, with none of the drafts that confirming makes. */
export async function doneBooking(app, people, values = {}) {
  const lineup = people.map(({ id }) => ({ userId: id }));
  const project = await app.admin.create('projects', { name: 'Trio', members: lineup });
  const booking = {
    date: DAY,
    projectId: project.id,
    chargeCents: 1800_00,
    status: 'done',
    lineup,
    ...values,
  };
  return inTransaction(app.ctx(), (ctx) => insertRow(ctx, bookings, booking));
}
