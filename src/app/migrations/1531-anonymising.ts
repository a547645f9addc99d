import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('users', { anonymisedOn: 'text', keptUntil: 'text' });
  await schema.table('kept_identities', { userId: '->users!', content: 'text!' }, 'primary key ("userId")');
}
