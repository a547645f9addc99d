import type { Schema } from '../schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('contacts', {
    givenName: 'sortable',
    firstSurname: 'sortable',
    secondSurname: 'sortable',
  });
}
