import type { ApiRecord } from '@platform/domain/resource';
import type { invoices } from '../resource';

export type Invoice = ApiRecord<typeof invoices>;
export type InvoiceLine = Invoice['lines'][number];

/** A line while it is being typed: a number may be empty, or NaN for text that is no number. */
export type TypedLine = { [Name in keyof InvoiceLine]?: InvoiceLine[Name] | null };
