import type { Schema } from '@platform/server/db/schema';

/**
 * PostgreSQL takes a column with a whole unique index for a key. An import that changed one would hold back every row
 * that points at the account, such as its next session. A partial index guards the same, and makes no key.
 */
export async function up(schema: Schema): Promise<void> {
  for (const column of ['email', 'username']) {
    const index = `users_${column}_unique`;
    await schema.run(`drop index ${index}`);
    await schema.run(`create unique index ${index} on users (${column}) where ${column} is not null`);
  }
}
