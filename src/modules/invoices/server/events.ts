import type { Warning } from '@platform/domain/resource';
import { defineEvent } from '@platform/server/events';
import type { Invoice } from './invoice';

/** The invoice has its number and frozen parties. A listener that throws keeps it a draft. */
export const invoiceIssued = defineEvent<Invoice>('invoiceIssued');

/** Asks other modules what the page of a draft should warn of. */
export const draftInvoiceWarnings = defineEvent<Invoice, Warning[]>('draftInvoiceWarnings');

/** Asks whether an invoice issued now is reported at once, so that it should bear today's date. */
export const mustIssueToday = defineEvent<Invoice, boolean>('mustIssueToday');
