import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  for (const table of ['bookings', 'contacts', 'contracts', 'invoices', 'payrolls'])
    await schema.searchIndex(table);

  // A member's rows, in the order of their list: the first page reads no more than it shows.
  await schema.index('invoices', ['projectId', 'status', 'listedOn', 'id']);
  await schema.index('contracts', ['professionalId', 'startDate', 'id']);
  await schema.index('payrolls', ['professionalId', 'date', 'id']);
  await schema.index('bookings', ['projectId', 'date', 'id']);
  await schema.index('contacts', ['ownerId', 'nameKey', 'id']);
  // Each is now the start of one of those.
  for (const index of [
    'invoices_projectId',
    'contracts_professionalId',
    'payrolls_professionalId',
    'bookings_projectId',
    'contacts_ownerId',
  ])
    await schema.run(`drop index "${index}_index"`);
}
