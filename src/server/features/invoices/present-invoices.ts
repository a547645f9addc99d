import { daysOverdue } from '@domain/invoicing/balance';
import type { ApiRecord } from '@domain/resource';
import type { invoices } from '@domain/resources/bills/invoices';
import type { Context } from '@server/context';
import { today } from '@server/settings/settings';
import { originalOf } from './invoice';
import { readDebts } from './read-debts';
import { standingOf } from './standing';

type Presented = ApiRecord<typeof invoices>;

export async function presentInvoices(ctx: Context, records: Presented[]): Promise<Presented[]> {
  const day = await today(ctx);
  const debts = await readDebts(ctx, records);
  for (const record of records) {
    const original = record.status === 'draft' ? await originalOf(ctx, record) : undefined;
    record.daysOverdue = Math.max(0, ...debts(record).map((debt) => daysOverdue(debt, day)));
    record.standing = original ? await standingOf(ctx, original) : null;
  }
  return records;
}
