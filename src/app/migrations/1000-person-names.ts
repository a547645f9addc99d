import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('contacts', {
    givenName: 'sortable',
    firstSurname: 'sortable',
    secondSurname: 'sortable',
  });
}
