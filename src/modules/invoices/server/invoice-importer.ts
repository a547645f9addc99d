import { invalid } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { sum } from '@platform/domain/numbers';
import { fold } from '@platform/domain/text';
import { parseValues } from '@platform/domain/validation/parse';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import type { Importer } from '@platform/server/spreadsheets/import/importer';
import { ISSUED_ELSEWHERE_FIELDS } from '../domain/issued-elsewhere';
import { invoices } from '../resource';
import { recordIssuedElsewhere } from './record-issued-elsewhere';

const PRINTED = ['date', 'producerId', 'vatCents', 'retentionRate', 'retentionCents', 'totalCents'] as const;

/** Some programs start at 1 each year, so a code alone proves nothing. Payments are no part of the document. */
async function checkSameInvoice(ctx: Context, values: AnyValues, recordId: number): Promise<void> {
  const row = parseValues(ISSUED_ELSEWHERE_FIELDS, values);
  const invoice = await getRow(ctx, invoices, recordId);
  const vatRate = row.exemption ? 0 : row.vatRate;
  const isSame =
    PRINTED.every((name) => row[name] === null || row[name] === invoice[name]) &&
    fold(row.concept) === fold(invoice.concept) &&
    sum([row, ...row.otherBases].map(({ taxBaseCents }) => taxBaseCents)) === invoice.taxBaseCents &&
    (vatRate === null || invoice.vatBreakdown?.some((group) => group.vatRate === vatRate));
  if (!isSame) throw invalid({ code: 'import_other_invoice' }, { name: invoice.label });
}

export const invoiceImporter = (): Partial<Importer> => ({
  fields: ISSUED_ELSEWHERE_FIELDS,
  identity: ['code'],
  updateKeys: [],
  statusWarning: 'import_invoice_status_left_out',
  checkRepeat: checkSameInvoice,
  create: recordIssuedElsewhere,
});
