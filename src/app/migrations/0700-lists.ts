import type { Schema } from '@platform/server/db/schema';

const OF_ACCOUNT = 'foreign key ("userId") references users (id) on delete cascade';

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'list_columns',
    { userId: 'integer!', resource: 'text!', columns: 'text!' },
    'primary key ("userId", resource)',
    OF_ACCOUNT,
  );
  await schema.table(
    'saved_views',
    { id: 'id', userId: 'integer!', resource: 'text!', name: 'text!', query: 'text!', columns: 'text!' },
    'unique ("userId", resource, name)',
    OF_ACCOUNT,
  );
  await schema.table(
    'imported_rows',
    { fingerprint: 'text!', recordId: 'integer!' },
    'primary key (fingerprint)',
  );
}
