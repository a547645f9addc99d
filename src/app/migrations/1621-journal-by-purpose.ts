import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  // A tax return, and so the homepage, adds up a few purposes over a period.
  await schema.index('journal', ['purpose', 'documentDate', 'source', 'cents']);
}
