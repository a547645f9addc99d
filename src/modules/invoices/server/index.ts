export { accruesWithin, isDraftOf } from './accrued-invoices';
export { annulInvoice } from './annul-invoice';
export { loadInvoicesFor } from './billed-dates';
export {
  draftInvoiceWarnings,
  invoiceIssued,
  invoicePdfHeading,
  mustIssueToday,
  invoiceRecorded,
  writeOffChanged,
} from './events';
export { invoicePdf } from './invoice-pdf';
export { originalOf, type Invoice } from './invoice';
export { currentParties, missingFiscalData, type Parties } from './parties';
export { recordPayment, takePaymentOff } from './payments';
export { projectOf } from './prepare-invoice';
export { readDebts, readRaisedDebts } from './read-debts';
export { noteReminder } from './send-invoice';
export { loadNextCode } from './take-number';
export { undoWriteOff, writeOff } from './write-off';
