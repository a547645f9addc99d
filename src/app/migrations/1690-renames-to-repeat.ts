import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.table('renames_to_repeat', { id: 'id', resource: 'text!', recordId: 'integer!' });
}
