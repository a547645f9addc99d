import { areCopied, comparePaid, PAID_FIELDS, paidSoFar } from '@modules/payments';
import { loadPayments } from '@modules/payments/server';
import { yearOf } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { sum, type Cents } from '@platform/domain/numbers';
import { parseValues } from '@platform/domain/validation/parse';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { changedIn, keptOf, pairsOf } from '@platform/server/spreadsheets/import/corrections';
import type {
  Corrections,
  Importer,
  ImportOptions,
  Pairs,
} from '@platform/server/spreadsheets/import/importer';
import { wordsUnder } from '@platform/server/spreadsheets/import/headers';
import { translator } from '@platform/server/texts';
import { ISSUED } from '../domain/balance';
import { ISSUED_ELSEWHERE_FIELDS } from '../domain/issued-elsewhere';
import { joinRates } from '../domain/join-rates';
import { invoices } from '../resource';
import type { Invoice } from './invoice';
import { recordPayment } from './payments';
import { recordIssuedElsewhere } from './record-issued-elsewhere';
import { withdrawInvoice, withoutPayments } from './withdraw-invoice';

/** An adviser's record book has no concepts, and a list of debts says what is left rather than what was paid. */
const FIELDS = {
  ...ISSUED_ELSEWHERE_FIELDS,
  concept: { ...ISSUED_ELSEWHERE_FIELDS.concept, required: false },
  outstandingCents: PAID_FIELDS.outstandingCents,
} as const;

const PRINTED = ['date', 'producerId', 'vatCents', 'retentionRate', 'retentionCents', 'totalCents'];
const DETAILS = ['projectId', 'bookingId', 'serviceDate', 'correctsId', 'notes'];

function comparePrinted(invoice: Invoice, values: AnyValues): Pairs {
  const row = parseValues(FIELDS, values);
  const vatRate = row.exemption ? 0 : row.vatRate;
  const rates = invoice.vatBreakdown?.map((group) => group.vatRate) ?? [];
  const hasConcept = !wordsUnder('invoices.one').includes(invoice.concept);
  return {
    ...pairsOf(hasConcept ? [...PRINTED, 'concept'] : PRINTED, invoice, row),
    taxBaseCents: [
      invoice.taxBaseCents,
      sum([row, ...row.otherBases].map(({ taxBaseCents }) => taxBaseCents)),
    ],
    ...(vatRate !== null && !rates.includes(vatRate) && { vatRate: [rates[0], vatRate] }),
  };
}

const refuseAsAnother = ({ label }: Invoice): never => {
  throw invalid({ code: 'import_other_invoice' }, { name: label });
};

/** Some programs start at 1 each year, so a code alone proves nothing. Payments are no part of the document. */
async function checkSameInvoice(ctx: Context, values: AnyValues, recordId: number): Promise<void> {
  const invoice = await getRow(ctx, invoices, recordId);
  if (changedIn(comparePrinted(invoice, values)).length > 0) refuseAsAnother(invoice);
}

const record = (
  ctx: Context,
  { outstandingCents, ...values }: AnyValues,
  isAssumedPaid: boolean,
): Promise<Invoice> =>
  recordIssuedElsewhere(
    ctx,
    { concept: translator(ctx.locale)('invoices.one'), ...values },
    { outstandingCents: outstandingCents as Cents | undefined, isAssumedPaid },
  );

/** An issued invoice never changes, so one that was copied wrongly is withdrawn and recorded again. */
const corrections = (isAssumedPaid: boolean): Corrections<Invoice> => ({
  async compare(ctx, invoice, values) {
    const printed = comparePrinted(invoice, values);
    if (!invoice.issuedElsewhere) return printed;
    const row = parseValues(FIELDS, values);
    const totals: [Cents, Cents] = [invoice.totalCents, row.totalCents ?? invoice.totalCents];
    // With a corrective, what is paid comes from two rows.
    const isAlone = !invoice.correctsId && invoice.correctedCents === 0;
    return {
      ...printed,
      ...pairsOf(['dueDate', ...DETAILS], invoice, row),
      ...pairsOf(['exemption'], { exemption: invoice.lines[0]?.exemption }, row),
      ...(isAlone &&
        comparePaid(await loadPayments(ctx, 'invoiceId', invoice.id), totals, row, isAssumedPaid)),
    };
  },

  async apply(ctx, invoice, values, changed) {
    const row = parseValues(FIELDS, values);
    if (!invoice.issuedElsewhere || yearOf(invoice.listedOn) !== yearOf(row.date)) refuseAsAnother(invoice);
    if (!areCopied(await loadPayments(ctx, 'invoiceId', invoice.id))) throw conflict('import_paid_here');
    if (changed.every((name) => name in PAID_FIELDS)) {
      const paidCents = paidSoFar(row, invoice.totalCents, isAssumedPaid);
      const unpaid = await withoutPayments(ctx, invoice);
      const payment = { date: row.paidOn ?? row.date, amountCents: paidCents, method: 'other' } as const;
      return paidCents === 0 ? unpaid : recordPayment(ctx, unpaid, payment);
    }
    await withdrawInvoice(ctx, invoice);
    const kept = keptOf(['concept', ...DETAILS, ...(changed.includes('date') ? [] : ['dueDate'])], invoice);
    return record(ctx, { ...kept, ...values }, isAssumedPaid);
  },
});

export const invoiceImporter = (_: Importer, __: Context, { arrival }: ImportOptions): Partial<Importer> => ({
  fields: FIELDS,
  options: { arrival: ['unpaid', 'paid'] },
  among: isOneOf('status', ISSUED),
  identity: ['code'],
  join: (row, next) => joinRates(['code', 'date', 'producerId'], row, next),
  updateKeys: [['code']],
  corrections: corrections(arrival === 'paid'),
  statusWarning: 'import_invoice_status_left_out',
  checkRepeat: checkSameInvoice,
  create: (ctx, values) => record(ctx, values, arrival === 'paid'),
});
