import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('audit', { searchText: 'text' });
  await schema.index('audit', ['resource', 'action']);
  await schema.index('audit', ['at', 'id']);
}
