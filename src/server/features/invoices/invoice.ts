import type { Day } from '@domain/dates';
import type { Values } from '@domain/fields';
import type { Row } from '@domain/resource';
import type { invoices } from '@domain/resources/bills/invoices';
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
export type Payment = InvoiceValues['payments'][number];
