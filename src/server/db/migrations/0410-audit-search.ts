import type { Schema } from '../schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('audit', { searchText: 'text' });
  await schema.index('audit', ['resource', 'action']);
  await schema.index('audit', ['at', 'id']);
}
