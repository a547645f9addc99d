import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  // The list's totals read this instead of the whole table. It starts with the id so that no search prefers it.
  await schema.run(`create index invoices_totals_index on invoices
    (id, status, "taxBaseCents", "vatCents", "retentionCents", "totalCents", "outstandingCents")`);
}
