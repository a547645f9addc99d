import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'idempotency_keys',
    { userId: 'integer!', key: 'text!', requestHash: 'text!', recordId: 'integer', expiresAt: 'text!' },
    'primary key ("userId", "key")',
    'foreign key ("userId") references users (id) on delete cascade',
  );
}
