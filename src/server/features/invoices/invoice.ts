import type { Day } from '@domain/dates';
import type { Values } from '@domain/fields';
import type { Row } from '@domain/resource';
import { invoices } from '@domain/resources/bills/invoices';
import type { BaseContext } from '@server/context';
import { loadRow } from '@server/crud/load-rows';
import type { TableOf } from '@server/db/tables';

declare module '@server/db/tables' {
  interface Tables {
    invoices: TableOf<typeof invoices>;
    invoice_counters: { series: string; year: number; lastNumber: number; lastDate: Day };
  }
}

export type Invoice = Row<typeof invoices>;
export type InvoiceValues = Values<typeof invoices.fields>;
export type InvoiceLine = InvoiceValues['lines'][number];

/** The invoice that this one corrects, if it is a corrective. */
export const originalOf = async (
  ctx: BaseContext,
  { correctsId }: Pick<Invoice, 'correctsId'>,
): Promise<Invoice | undefined> => (correctsId ? loadRow(ctx, invoices, correctsId) : undefined);
