import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'outdated_labels',
    { resource: 'text!', recordId: 'integer!' },
    'primary key (resource, "recordId")',
  );
  // Only SQLite fills it. PostgreSQL has it too, so that a copy finds the same tables on both sides.
  await schema.table('unfinished_changes', {
    id: 'id',
    tableName: 'text!',
    changedId: 'integer!',
    was: 'text',
  });
  await schema.index('unfinished_changes', ['tableName', 'changedId']);
}
