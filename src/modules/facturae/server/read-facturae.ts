import type { Element } from '@xmldom/xmldom';
import { contacts } from '@modules/contacts';
import { purchases } from '@modules/purchases';
import { countryNamed } from '@platform/domain/countries';
import { AppError, conflict, forbidden, rethrowAsConflict } from '@platform/domain/errors';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { roundToCents } from '@platform/domain/money';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import { isGranted } from '@platform/domain/roles';
import { cleanValue } from '@platform/domain/validation/clean-value';
import { inTransaction, type Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { create } from '@platform/server/crud/operations';
import { storeFile } from '@platform/server/files/files';
import type { Upload } from '@platform/server/files/routes';
import { elementsAt, parseXml, textAt } from '@platform/server/read-xml';
import { loadSettings } from '@platform/server/settings/settings';
import { decodeText } from '@platform/server/spreadsheets/decode-text';
import { clip } from '@platform/server/xml';

const MAX_RECEIVED_MB = 5;
const VAT_CODE = '01';

const notFacturae = (): AppError => new AppError(400, 'facturae_unreadable');

async function parseFile(content: Buffer): Promise<Element> {
  if (content.length > MAX_RECEIVED_MB * 1024 * 1024)
    throw new AppError(413, 'file_too_large', { params: { max: MAX_RECEIVED_MB } });
  const text = await decodeText(content);
  // Facturae needs no DTD, and entities are how an XML file is made to swell or to read others.
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) throw new AppError(400, 'facturae_has_dtd');
  const root = await parseXml(text.trim());
  if (root?.localName !== 'Facturae') throw notFacturae();
  return root;
}

/** An amount has up to eight decimals. */
function centsAt(node: Element | undefined, path: string): Cents {
  const [, whole, fraction = ''] = /^(-?\d{1,12})(?:\.(\d{1,8}))?$/.exec(textAt(node, path) || '0') ?? [];
  if (!whole) throw notFacturae();
  return roundToCents(BigInt(whole + fraction.padEnd(8, '0')), 1_000_000n);
}

const taxIdOf = (party?: Element): string =>
  cleanValue('taxId', textAt(party, 'TaxIdentification/TaxIdentificationNumber'));

async function findOrCreateSupplier(ctx: Context, seller?: Element): Promise<number> {
  const taxId = taxIdOf(seller);
  const [known] = await getRows(ctx, contacts, { taxId });
  if (known) return known.id;
  const [holder] = [...elementsAt(seller, 'LegalEntity'), ...elementsAt(seller, 'Individual')];
  const name = ['CorporateName', 'Name', 'FirstSurname', 'SecondSurname']
    .flatMap((part) => textAt(holder, part) || [])
    .join(' ');
  const [place] = [...elementsAt(holder, 'AddressInSpain'), ...elementsAt(holder, 'OverseasAddress')];
  const partOf = (tag: string): string | undefined => textAt(place, tag) || undefined;
  // Abroad, the postal code and the town come as one text.
  const [address, postalCode, city] = [
    partOf('Address'),
    partOf('PostCode'),
    partOf('Town') ?? partOf('PostCodeAndTown'),
  ];
  const country = countryNamed(partOf('CountryCode'));
  return (await create(ctx, contacts, { name, taxId, address, postalCode, city, country, kind: 'supplier' }))
    .id;
}

/** One line for each rate, as the totals are what must agree with the supplier's. */
function figuresOf(invoice: Element): object {
  const taxes = elementsAt(invoice, 'TaxesOutputs/Tax');
  if (taxes.some((tax) => textAt(tax, 'TaxTypeCode') !== VAT_CODE))
    throw new AppError(400, 'facturae_other_tax');
  const items = elementsAt(invoice, 'Items/InvoiceLine/ItemDescription').map((item) =>
    item.textContent?.trim(),
  );
  const concept = clip(
    (textAt(invoice, 'InvoiceIssueData/InvoiceDescription') || items.join(', ')).replace(/\s+/g, ' '),
    200,
  );
  return {
    concept,
    lines: taxes.map((tax) => ({
      description: concept,
      unitPriceCents: centsAt(tax, 'TaxableBase/TotalAmount'),
      vatRate: centsAt(tax, 'TaxRate') / 100,
    })),
    statedVatCents: centsAt(invoice, 'InvoiceTotals/TotalTaxOutputs'),
    retentionRate: centsAt(invoice, 'TaxesWithheld/Tax/TaxRate') / 100,
  };
}

/** Drafts a purchase for each invoice in the file. Its signature is not checked. */
export async function receiveFacturae(
  outer: Context,
  { name, content }: Upload,
): Promise<{ purchaseIds: number[] }> {
  if (!isGranted(outer.actor.role)) throw forbidden();
  const root = await parseFile(content);
  const received = elementsAt(root, 'Invoices/Invoice');
  if (received.length === 0 || received.length > MAX_CHILD_ROWS) throw notFacturae();
  const buyer = taxIdOf(elementsAt(root, 'Parties/BuyerParty')[0]);
  if (buyer !== (await loadSettings(outer, organisation)).taxId)
    throw new AppError(400, 'facturae_for_another', { params: { taxId: buyer } });

  return inTransaction(outer, async (ctx) => {
    const supplierId = await findOrCreateSupplier(ctx, elementsAt(root, 'Parties/SellerParty')[0]);
    const fileId = await storeFile(ctx, { name, content, mediaType: 'application/octet-stream' });
    const purchaseIds = [];
    for (const invoice of received) {
      if ((textAt(invoice, 'InvoiceIssueData/InvoiceCurrencyCode') || 'EUR') !== 'EUR')
        throw new AppError(400, 'facturae_other_tax');
      const { id, totalCents } = await create(ctx, purchases, {
        supplierId,
        fileId,
        ...figuresOf(invoice),
        supplierCode: ['InvoiceSeriesCode', 'InvoiceNumber']
          .map((part) => textAt(invoice, `InvoiceHeader/${part}`))
          .join(''),
        date: textAt(invoice, 'InvoiceIssueData/IssueDate') || undefined,
        dueDate: textAt(invoice, 'PaymentDetails/Installment/InstallmentDueDate') || undefined,
      });
      if (totalCents !== centsAt(invoice, 'InvoiceTotals/InvoiceTotal'))
        throw conflict('does_not_add_up', { amount: formatMoney(totalCents, ctx.locale) });
      purchaseIds.push(id);
    }
    return { purchaseIds };
  }).catch(rethrowAsConflict);
}
