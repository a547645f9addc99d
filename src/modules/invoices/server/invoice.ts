import type { Day } from '@platform/domain/dates';
import type { Values } from '@platform/domain/fields';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import type { TableOf } from '@platform/server/db/tables';
import { invoices } from '../resource';

declare module '@platform/server/db/tables' {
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
): Promise<Invoice | undefined> => (correctsId ? getRowUnchecked(ctx, invoices, correctsId) : undefined);
