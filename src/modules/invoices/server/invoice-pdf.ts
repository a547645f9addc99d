import type { Content, ContentTable, TableCell } from 'pdfmake/interfaces';
import { formatDay } from '@platform/domain/dates';
import { formatValue, type Reader } from '@platform/domain/format-value';
import { formatMoney } from '@platform/domain/numbers';
import { invoiceTaxIds } from '@platform/domain/party';
import { fieldLabel } from '@platform/domain/texts';
import type { BaseContext } from '@platform/server/context';
import { emit } from '@platform/server/events';
import type { Attachment } from '@platform/server/files/files';
import { heading, letterhead, note, partyBlock, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { readerOf } from '@platform/server/settings/settings';
import { lineColumns } from '../domain/line-columns';
import type { Customer, Issuer, Party } from '../domain/party';
import { legalMentions, storedTotals, summaryLines } from '../domain/summary';
import { invoices } from '../resource';
import { invoicePdfHeading } from './events';
import { originalOf, type Invoice, type InvoiceLine } from './invoice';
import { currentParties, type Parties } from './parties';

/** In points. Every width is fixed: a flexible column would grow past the page to fit one long word. */
const PAGE_WIDTH = 499;
const GAP = 24;
const CELL_PADDING = 8;
const FIGURE_WIDTH = 5.4;
/** A row that may not be split would be lost if it were taller than a page. */
const MAX_UNBROKEN_LINES = 25;

const label = ({ t }: Reader, name: string): string => fieldLabel(t, invoices.name, name);

function dir3Lines({ t }: Reader, customer: Customer): string[] {
  return (['dir3Accounting', 'dir3Managing', 'dir3Processing'] as const).flatMap((name) =>
    customer[name] ? `${fieldLabel(t, 'contacts', name)}: ${customer[name]}` : [],
  );
}

function partiesBlock(reader: Reader, { issuer, customer }: Parties): Content {
  const { t, locale } = reader;
  const taxIds = invoiceTaxIds(issuer, customer);
  const printed = (party: Party, taxId: string | null): Party & Pick<Reader, 'locale'> => ({
    ...party,
    taxId: taxId && `${t('fields.taxId')}: ${taxId}`,
    locale,
  });
  const reach = [issuer.email, issuer.phone].filter(Boolean).join(' · ');
  const blocks = [
    partyBlock(t('invoices.issuer'), printed(issuer, taxIds.issuer), reach),
    partyBlock(t('invoices.customer'), printed(customer, taxIds.customer), ...dir3Lines(reader, customer)),
  ];
  return {
    columnGap: GAP,
    columns: blocks.map((block) => ({ width: (PAGE_WIDTH - GAP) / 2, stack: [block] })),
  };
}

function datesBand(reader: Reader, invoice: Invoice): Content {
  const cells = (['date', 'serviceDate', 'dueDate', 'customerReference'] as const)
    .filter((name) => invoice[name])
    .map((name) => ({
      stack: [
        { text: label(reader, name), fontSize: 8, color: COLOURS.muted },
        { text: formatValue(reader, invoices.name, name, invoices.fields[name], invoice), bold: true },
      ],
      fillColor: COLOURS.tint,
      margin: [8, 5, 0, 4],
    }));
  if (cells.length === 0) return [];
  const widths = cells.map(() => (PAGE_WIDTH + CELL_PADDING) / cells.length - CELL_PADDING);
  return { table: { widths, body: [cells as TableCell[]] }, layout: 'noBorders', marginTop: 16 };
}

function linesTable(reader: Reader, invoice: Invoice): Content {
  const { lines } = invoice;
  const columns = lineColumns(reader, invoice).map(({ title, text }) => {
    const texts = lines.map(text);
    const longest = Math.max(title.length, ...texts.map((each) => each.length));
    return { title, texts, numeric: true, width: longest * FIGURE_WIDTH + 6 };
  });
  const width = columns.reduce(
    (left, column) => left - column.width - CELL_PADDING,
    PAGE_WIDTH - CELL_PADDING,
  );
  const { table, layout } = ruledTable(
    [{ title: label(reader, 'description'), width }, ...columns],
    lines.map((line, index) => [line.description, ...columns.map(({ texts }) => texts[index] ?? '')]),
  ) as ContentTable;
  const height = ({ description }: InvoiceLine): number =>
    description.split('\n').length + (description.length * FIGURE_WIDTH) / width;
  const dontBreakRows = lines.every((line) => height(line) <= MAX_UNBROKEN_LINES);
  return { table: { ...table, dontBreakRows }, layout, marginTop: 8 };
}

function totalsTable(reader: Reader, invoice: Invoice): Content {
  const lines = summaryLines(reader, storedTotals(invoice), invoice.retentionRate);
  const body = lines.map(({ label: text, cents, isTotal }, index): TableCell[] => {
    const style = {
      bold: isTotal,
      ...(index === lines.length - 1 && { fillColor: COLOURS.tint, fontSize: 11.5 }),
    };
    return [
      { text, ...style },
      { text: formatMoney(cents, reader.locale), alignment: 'right', ...style },
    ];
  });
  return { table: { widths: [194, 94], body }, layout: 'totals' };
}

function paymentBlock(reader: Reader, invoice: Invoice, issuer: Issuer): Content {
  if (!issuer.iban || invoice.totalCents <= 0 || invoice.status === 'annulled') return [];
  return [
    { text: reader.t('invoices.pdf.payByTransfer'), color: COLOURS.muted, marginTop: 4 },
    { text: formatValue(reader, invoices.name, 'iban', { kind: 'iban' }, { ...issuer }), bold: true },
    invoice.code ? reader.t('invoices.pdf.quoteCode', { code: invoice.code }) : '',
  ];
}

/** RD 1619/2012, art. 15: a corrective names its original and says why. Its amounts are the difference. */
function correctionBlock({ t }: Reader, invoice: Invoice, original?: Invoice): Content {
  if (!original) return [];
  const replace = { code: original.code, date: formatDay(original.date ?? '') };
  return [
    { text: t('invoices.pdf.corrects', { replace }), bold: true, marginTop: 14 },
    `${t('invoices.fields.reason')}: ${invoice.correctionReason ?? ''}`,
  ];
}

/** An issued invoice prints what was frozen on it; a draft, today's details under a watermark. */
export async function invoicePdf(ctx: BaseContext, invoice: Invoice): Promise<Attachment> {
  const reader = await readerOf(ctx);
  const { t } = reader;
  const original = await originalOf(ctx, invoice);
  const { issuer, customer, code, notes } = invoice;
  const parties = issuer && customer ? { issuer, customer } : await currentParties(ctx, invoice, original);
  const kind = original ? t('invoices.corrective') : t('invoices.one');
  const status = t(`invoices.options.status.${invoice.status}`);
  const isValid = code && invoice.status !== 'annulled';

  return renderPdf(ctx, {
    title: `${kind} ${code ?? `(${status.toLowerCase()} ${invoice.id})`}`,
    watermark: isValid ? undefined : { text: status.toUpperCase(), opacity: code ? 0.2 : 0.07, bold: true },
    content: [
      ...(await emit(ctx, invoicePdfHeading, invoice)),
      await letterhead(ctx, kind, code ?? t('invoices.pdf.notValid')),
      partiesBlock(reader, parties),
      datesBand(reader, invoice),
      correctionBlock(reader, invoice, original),
      heading(invoice.concept),
      linesTable(reader, invoice),
      {
        unbreakable: true,
        marginTop: 10,
        columnGap: GAP,
        columns: [
          { width: 171, stack: [paymentBlock(reader, invoice, parties.issuer)] },
          { width: 304, stack: [totalsTable(reader, invoice)] },
        ],
      },
      legalMentions(reader, invoice).map((text) => ({ text, marginTop: 8 })),
      notes ? [heading(label(reader, 'notes')), notes] : [],
      parties.issuer.footer ? note(parties.issuer.footer) : [],
    ],
  });
}
