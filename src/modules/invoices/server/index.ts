export { annulInvoice } from './annul-invoice';
export { loadInvoicesFor } from './billed-dates';
export { draftInvoiceWarnings, invoiceIssued, invoicePdfHeading, mustIssueToday } from './events';
export { originalOf, type Invoice } from './invoice';
export { currentParties, missingFiscalData, type Parties } from './parties';
export { recordPayment, takePaymentOff } from './payments';
export { readDebts } from './read-debts';
