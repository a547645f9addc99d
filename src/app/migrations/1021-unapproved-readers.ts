import type { Schema } from '@platform/server/db/schema';

/** An installation that is already in use keeps showing what it publishes to accounts that await approval. */
export async function up(schema: Schema): Promise<void> {
  await schema.run(`insert into settings (name, version, content)
    select 'approvals', 1, '{"openToUnapproved":true}' where exists (select 1 from users)`);
}
