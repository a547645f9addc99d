import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('bookings', {
    startTime: 'text',
    place: 'sortable',
    requestedById: '->users',
    cancelReason: 'sortable',
  });
  await schema.index('bookings', ['status', 'date']);
  await schema.table(
    'booking_drafts',
    { bookingId: 'integer!', resource: 'text!', recordId: 'integer!', version: 'integer!' },
    'primary key ("bookingId", "resource", "recordId")',
    'foreign key ("bookingId") references "bookings" (id) on delete cascade',
  );

  await schema.records('routesheets', {
    bookingId: '->bookings',
    title: 'sortable',
    date: 'text',
    venueId: '->contacts',
    address: 'sortable',
    vehicles: 'text',
    hotel: 'text',
    phones: 'text',
    emergencyNotes: 'text',
    notes: 'text',
    status: 'text!',
    revision: 'integer',
    releases: 'text',
  });
  await schema.index('routesheets', ['date', 'id']);
  await schema.childRows('routesheets', 'stops', {
    time: 'text!',
    activity: 'text!',
    place: 'text',
    day: 'text',
  });
  await schema.childRows('routesheets', 'crew', { userId: '->users!', duty: 'text', phone: 'text' });
  await schema.table(
    'routesheet_confirmations',
    { routesheetId: 'integer!', revision: 'integer!', userId: 'integer!', confirmedAt: 'text!' },
    'primary key ("routesheetId", "revision", "userId")',
    'foreign key ("routesheetId") references "routesheets" (id) on delete cascade',
    'foreign key ("userId") references "users" (id) on delete cascade',
  );
}
