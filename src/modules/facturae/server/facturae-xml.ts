/** An issued invoice as Facturae 3.2.2, within the rules that public bodies add (Orden HAP/492/2014, annex II). */
import {
  isVatOnly,
  lineAmount,
  type Customer,
  type Exemption,
  type invoices,
  type Issuer,
  type VatGroup,
} from '@modules/invoices';
import type { Day } from '@platform/domain/dates';
import { percentOf } from '@platform/domain/money';
import { centsToDecimalText, type Cents } from '@platform/domain/numbers';
import { periodOf, quarterOf } from '@platform/domain/quarters';
import type { Row } from '@platform/domain/resource';
import { translator } from '@platform/server/texts';
import { clip, element, optional, type XmlChild, type XmlElement } from '@platform/server/xml';
import { partiesElement } from './facturae-parties';

export type IssuedInvoice = Row<typeof invoices> & {
  code: string;
  date: Day;
  issuer: Issuer;
  customer: Customer;
  vatBreakdown: VatGroup[];
};

export interface FacturaeSource {
  invoice: IssuedInvoice;
  /** The invoice that it corrects. */
  original?: IssuedInvoice;
  /** The address that its printed QR code holds, under VERI*FACTU. */
  verificationUrl?: string;
}

const NAMESPACE = 'http://www.facturae.gob.es/formato/Versiones/Facturaev3_2_2.xml';
const VAT = '01';
const IRPF = '04';
const BY_TRANSFER = '04';
const LONG_TEXT = 2_500;
const SHORT_TEXT = 20;

/** The schema fixes both the codes and their wording. */
const TAX_BASE = ['16', 'Base imponible'] as const;
const REASONS = {
  price_or_law: TAX_BASE,
  insolvency: [
    '85',
    'Base imponible modificada cuotas repercutidas no satisfechas. Auto de declaración de concurso',
  ],
  bad_debt: TAX_BASE,
  other: ['10', 'Detalle Operación'],
} as const;

/** 01 is subject but exempt, 02 not subject. A reverse charge is neither: it has only its mention. */
function specialEvent(exemption: Exemption): '01' | '02' | null {
  if (exemption === 'reverse_charge') return null;
  return exemption.startsWith('exempt_') ? '01' : '02';
}

const money = (name: string, cents: Cents): XmlElement => element(name, centsToDecimalText(cents));
const amount = (name: string, cents: Cents): XmlElement => element(name, [money('TotalAmount', cents)]);
const mention = (exemption: Exemption): string => translator('es')(`invoices.mentions.${exemption}`);

const tax = (type: string, rate: number, baseCents: Cents, cents = percentOf(baseCents, rate)): XmlElement =>
  element('Tax', [
    element('TaxTypeCode', type),
    element('TaxRate', rate.toFixed(2)),
    amount('TaxableBase', baseCents),
    amount('TaxAmount', cents),
  ]);

/** The whole code goes in the number, so that it reads as on the PDF. Only what does not fit goes in the series. */
const invoiceNumber = ({ code }: IssuedInvoice): XmlChild[] => [
  element('InvoiceNumber', code.slice(-SHORT_TEXT)),
  optional('InvoiceSeriesCode', clip(code.slice(0, -SHORT_TEXT), SHORT_TEXT)),
];

const referenceOf = ({ customerReference }: IssuedInvoice): string =>
  clip(customerReference ?? '', SHORT_TEXT);

function corrective(
  { correctionCause, correctionReason }: IssuedInvoice,
  original: IssuedInvoice,
): XmlElement {
  const [code, description] = REASONS[correctionCause ?? 'other'];
  const { from, to } = periodOf(quarterOf(original.date));
  return element('Corrective', [
    ...invoiceNumber(original),
    element('ReasonCode', code),
    element('ReasonDescription', description),
    element('TaxPeriod', [element('StartDate', from), element('EndDate', to)]),
    element('CorrectionMethod', '02'),
    element('CorrectionMethodDescription', 'Rectificación por diferencias'),
    optional('AdditionalReasonDescription', correctionReason),
    element('InvoiceIssueDate', original.date),
  ]);
}

function lineElement(line: IssuedInvoice['lines'][number], invoice: IssuedInvoice): XmlElement {
  const { quantity, unitPriceCents, discountRate, amountCents, exemption } = line;
  const costCents = lineAmount({ quantity, unitPriceCents });
  const event = exemption && specialEvent(exemption);
  const discount = element('Discount', [
    element('DiscountReason', 'Descuento'),
    element('DiscountRate', discountRate.toFixed(2)),
    // The difference, so that cost less discount is the line's amount to the cent.
    money('DiscountAmount', costCents - amountCents),
  ]);
  return element('InvoiceLine', [
    optional('ReceiverTransactionReference', referenceOf(invoice)),
    element('ItemDescription', clip(line.description, LONG_TEXT)),
    element('Quantity', quantity),
    money('UnitPriceWithoutTax', unitPriceCents),
    money('TotalCost', costCents),
    discountRate > 0 && element('DiscountsAndRebates', [discount]),
    money('GrossAmount', amountCents),
    invoice.retentionRate > 0 && element('TaxesWithheld', [tax(IRPF, invoice.retentionRate, amountCents)]),
    element('TaxesOutputs', [tax(VAT, exemption ? 0 : line.vatRate, amountCents)]),
    event &&
      element('SpecialTaxableEvent', [
        element('SpecialTaxableEventCode', event),
        // The schema asks that the reason open with the code of its tax.
        element('SpecialTaxableEventReason', `${VAT} ${mention(exemption)}`),
      ]),
  ]);
}

/** A corrective for a bad debt leaves the price as it was, so each rate has one line with VAT and no amount. */
function vatOnlyLine({ vatRate, vatCents }: VatGroup, invoice: IssuedInvoice): XmlElement {
  const descriptions = invoice.lines
    .filter((line) => line.vatRate === vatRate)
    .map((line) => line.description);
  return element('InvoiceLine', [
    optional('ReceiverTransactionReference', referenceOf(invoice)),
    element('ItemDescription', clip(descriptions.join('\n') || invoice.concept, LONG_TEXT)),
    element('Quantity', 1),
    money('UnitPriceWithoutTax', 0),
    money('TotalCost', 0),
    money('GrossAmount', 0),
    element('TaxesOutputs', [tax(VAT, vatRate, 0, vatCents)]),
  ]);
}

function paymentDetails({ issuer, dueDate, date, totalCents }: IssuedInvoice): XmlChild {
  if (!issuer.iban || totalCents <= 0) return null;
  return element('PaymentDetails', [
    element('Installment', [
      element('InstallmentDueDate', dueDate ?? date),
      money('InstallmentAmount', totalCents),
      element('PaymentMeans', BY_TRANSFER),
      element('AccountToBeCredited', [element('IBAN', issuer.iban)]),
    ]),
  ]);
}

function invoiceElement({ invoice, original, verificationUrl }: FacturaeSource): XmlElement {
  const { taxBaseCents, retentionRate, retentionCents, totalCents, vatBreakdown } = invoice;
  const mentions = vatBreakdown.flatMap(({ exemption }) => (exemption ? mention(exemption) : []));
  return element('Invoice', [
    element('InvoiceHeader', [
      ...invoiceNumber(invoice),
      element('InvoiceDocumentType', 'FC'),
      element('InvoiceClass', original ? 'OR' : 'OO'),
      original && corrective(invoice, original),
    ]),
    element('InvoiceIssueData', [
      element('IssueDate', invoice.date),
      optional('OperationDate', invoice.serviceDate),
      element('InvoiceCurrencyCode', 'EUR'),
      element('TaxCurrencyCode', 'EUR'),
      element('LanguageName', 'es'),
      element('InvoiceDescription', clip(`${invoice.concept}\n${invoice.notes ?? ''}`, LONG_TEXT)),
      optional('ReceiverTransactionReference', referenceOf(invoice)),
      optional('FileReference', referenceOf(invoice)),
    ]),
    element(
      'TaxesOutputs',
      vatBreakdown.map((group) => tax(VAT, group.vatRate, group.baseCents, group.vatCents)),
    ),
    retentionRate > 0 &&
      !isVatOnly(invoice) &&
      element('TaxesWithheld', [tax(IRPF, retentionRate, taxBaseCents, retentionCents)]),
    element('InvoiceTotals', [
      money('TotalGrossAmount', taxBaseCents),
      money('TotalGrossAmountBeforeTaxes', taxBaseCents),
      money('TotalTaxOutputs', invoice.vatCents),
      money('TotalTaxesWithheld', retentionCents),
      money('InvoiceTotal', totalCents),
      money('TotalOutstandingAmount', totalCents),
      money('TotalExecutableAmount', totalCents),
    ]),
    element(
      'Items',
      isVatOnly(invoice)
        ? vatBreakdown.map((group) => vatOnlyLine(group, invoice))
        : invoice.lines.map((line) => lineElement(line, invoice)),
    ),
    paymentDetails(invoice),
    mentions.length > 0 &&
      element(
        'LegalLiterals',
        mentions.map((text) => element('LegalReference', clip(text, 250))),
      ),
    // Orden HAC/1177/2024, art. 20.2, wants the address in a field to itself.
    verificationUrl
      ? element('AdditionalData', [element('InvoiceAdditionalInformation', verificationUrl)])
      : null,
  ]);
}

export function facturaeElement(source: FacturaeSource): XmlElement {
  const { issuer, customer, code, totalCents } = source.invoice;
  const header = element('FileHeader', [
    element('SchemaVersion', '3.2.2'),
    element('Modality', 'I'),
    element('InvoiceIssuerType', 'EM'),
    element('Batch', [
      element('BatchIdentifier', `${issuer.taxId}${code}`),
      element('InvoicesCount', 1),
      amount('TotalInvoicesAmount', totalCents),
      amount('TotalOutstandingAmount', totalCents),
      amount('TotalExecutableAmount', totalCents),
      element('InvoiceCurrencyCode', 'EUR'),
    ]),
  ]);
  const body = [header, partiesElement(issuer, customer), element('Invoices', [invoiceElement(source)])];
  return element('fe:Facturae', body, { 'xmlns:fe': NAMESPACE });
}
