import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('invoices', { writtenOffOn: 'text', countsOn: 'text' });
  await schema.sortIndexes('invoices', ['writtenOffOn', 'countsOn']);
}
