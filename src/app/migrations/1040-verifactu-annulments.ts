import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('verifactu_records', { isAnnulment: 'boolean', reason: 'text', recipient: 'text' });
  await schema.addColumns('verifactu_chains', { batchLimit: 'integer' });
}
