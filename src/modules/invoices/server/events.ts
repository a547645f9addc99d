import type { Content } from 'pdfmake/interfaces';
import type { Warning } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { defineEvent } from '@platform/server/events';
import type { Invoice } from './invoice';

/** The invoice has its number and frozen parties. A listener that throws keeps it a draft. */
export const invoiceIssued = defineEvent<Invoice>('invoiceIssued');

/** Asks other modules what the page of a draft should warn of. */
export const draftInvoiceWarnings = defineEvent<Invoice, Warning[]>('draftInvoiceWarnings');

/** Asks whether an invoice issued now is reported at once, so that it should bear today's date. */
export const mustIssueToday = defineEvent<Invoice, boolean>('mustIssueToday');

/** Asks for what must stand above the letterhead of its PDF. */
export const invoicePdfHeading = defineEvent<Invoice, Content, BaseContext>('invoicePdfHeading');

/** One that was issued elsewhere has been recorded, or an issued one annulled. */
export const invoiceRecorded = defineEvent<Invoice, void, BaseContext>('invoiceRecorded');

/** What it still owed has been written off, or is owed again. */
export const writeOffChanged = defineEvent<Invoice>('writeOffChanged');
