import { sql } from 'kysely';
import type { Schema } from '@platform/server/db/schema';

const DRAFTS = `status = 'draft' and "correctionCause" in ('insolvency', 'bad_debt')`;

/** A waiting bad-debt corrective will take off only the VAT, so its stored totals must say so. */
export async function up(schema: Schema): Promise<void> {
  const { rows } = await sql<{ id: number; vatBreakdown: string }>`
    select id, "vatBreakdown" from invoices where ${sql.raw(DRAFTS)}`.execute(schema.db);
  for (const { id, vatBreakdown } of rows) {
    const groups = (JSON.parse(vatBreakdown) as object[]).map((group) => ({ ...group, baseCents: 0 }));
    await sql`update invoices set "vatBreakdown" = ${JSON.stringify(groups)}, "taxBaseCents" = 0,
      "retentionCents" = 0, "totalCents" = "vatCents" where id = ${id}`.execute(schema.db);
    await sql`update invoices_lines set "amountCents" = 0 where "parentId" = ${id}`.execute(schema.db);
  }
}
