import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.records('contacts', {
    name: 'sortable!',
    entityType: 'text!',
    kind: 'text',
    taxId: 'text',
    address: 'sortable',
    postalCode: 'text',
    city: 'sortable',
    province: 'sortable',
    country: 'sortable',
    email: 'text',
    phone: 'text',
    mobile: 'text',
    dir3Accounting: 'sortable',
    dir3Managing: 'sortable',
    dir3Processing: 'sortable',
    paymentTermsDays: 'integer',
    ownerId: '->users',
    notes: 'text',
  });
  await schema.index('contacts', ['nameKey', 'id']);
  await schema.index('contacts', ['taxId']);
  await schema.index('contacts', ['email']);

  await schema.records('projects', { name: 'sortable!', status: 'text!', description: 'text' });
  await schema.childRows('projects', 'members', { userId: '->users!', share: 'decimal!' });

  await schema.records('bookings', {
    date: 'text!',
    projectId: '->projects!',
    venueId: '->contacts',
    producerId: '->contacts',
    producerName: 'sortable',
    chargeCents: 'money',
    status: 'text!',
    notes: 'text',
  });
  await schema.index('bookings', ['date', 'id']);
  await schema.childRows('bookings', 'lineup', {
    userId: '->users!',
    jobCategory: 'text',
    contractType: 'text!',
    share: 'decimal!',
  });

  await schema.records('contracts', {
    startDate: 'text!',
    endDate: 'text',
    professionalId: '->users!',
    contractType: 'text!',
    projectId: '->projects',
    bookingId: '->bookings',
    jobCategory: 'sortable',
    contributionGroup: 'text',
    daysWorked: 'integer',
    grossCents: 'money',
    registeredOn: 'text',
    signedCopyId: '->files',
    temporaryReason: 'text',
    status: 'text!',
    professionalTaxId: 'text',
    socialSecurityNumber: 'sortable',
    settled: 'boolean',
  });
  await schema.index('contracts', ['startDate', 'id']);
}
