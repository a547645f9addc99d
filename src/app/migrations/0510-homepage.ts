import type { Schema } from '@platform/server/db/schema';

/** Each holds every column of one monthly sum, so the homepage reads no table rows for them. */
export async function up(schema: Schema): Promise<void> {
  await schema.index('invoices', ['date', 'status', 'totalCents']);
  await schema.index('invoices_payments', ['date', 'parentId', 'position', 'amountCents']);
  await schema.index('payrolls', ['date', 'status', 'companyCostCents']);
}
