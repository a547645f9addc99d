import type { TFunction } from 'i18next';
import { invoices, type VatGroup } from '@modules/invoices';
import { payrolls } from '@modules/payrolls';
import { countryName } from '@platform/domain/countries';
import { formatDay } from '@platform/domain/dates';
import type { Cents } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import { periodOf, QUARTER_NAMES } from '@platform/domain/quarters';
import { optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { loadSettings } from '@platform/server/settings/settings';
import type { Cell, ColumnType, Sheet } from '@platform/server/spreadsheets/sheet';
import { writeXlsx, XLSX_MEDIA_TYPE } from '@platform/server/spreadsheets/write-xlsx';
import { translator } from '@platform/server/texts';
import { personTotals, type BookPayslip, type PersonTotal } from '../domain/summary';
import type { Books } from './load-books';

/** The key of its heading under `quarter.columns`, its type, and its value for an item. */
type Column<Item> = [heading: string, type: ColumnType, value: (item: Item) => Cell];

const WIDE = ['name', 'concept', 'exemption'];
const NOTES = ['notFilings', 'vatNote', 'purchasesNote', 'peopleNote', 'freelancersNote', 'producersNote'];

/** One at a time, as the writer asks for them: a large quarter would otherwise hold the server. */
function* rowsOf<Item>(items: readonly Item[], columns: Column<Item>[]): Generator<Cell[]> {
  for (const item of items) yield columns.map(([, , value]) => value(item));
}

function table<Item>(t: TFunction, name: string, items: readonly Item[], columns: Column<Item>[]): Sheet {
  return {
    name: t(`quarter.sheets.${name}`),
    columns: columns.map(([heading, type]) => ({
      header: t(`quarter.columns.${heading}`),
      type,
      width: WIDE.includes(heading) ? 38 : undefined,
    })),
    rows: rowsOf(items, columns),
  };
}

const yesOrNo = (t: TFunction, holds: boolean): string => (holds ? t('common.yes') : t('common.no'));

const vatColumns = (t: TFunction): Column<VatGroup>[] => [
  ['vatRate', 'percent', ({ vatRate, exemption }) => (exemption ? null : vatRate)],
  ['base', 'money', ({ baseCents }) => baseCents],
  ['vat', 'money', ({ vatCents }) => vatCents],
  [
    'exemption',
    'text',
    ({ exemption }) => exemption && optionLabel(t, invoices.name, 'exemption', exemption),
  ],
];

/** A row for each rate of each invoice. What belongs to the whole invoice is on its first row, so columns add up. */
function invoiceBook(t: TFunction, books: Books): Sheet {
  const rows = books.invoices.flatMap((invoice) =>
    invoice.vatBreakdown.map((group, index) => ({ ...group, invoice, whole: index === 0 ? invoice : null })),
  );
  return table(t, 'invoices', rows, [
    ['code', 'text', ({ invoice }) => invoice.code],
    ['date', 'date', ({ invoice }) => invoice.date],
    ['serviceDate', 'date', ({ invoice }) => invoice.serviceDate],
    ['taxId', 'text', ({ invoice }) => invoice.customer.taxId],
    ['name', 'text', ({ invoice }) => invoice.customer.name],
    ['concept', 'text', ({ invoice }) => invoice.concept],
    ...vatColumns(t),
    ['retentionRate', 'percent', ({ whole }) => whole?.retentionRate],
    ['retention', 'money', ({ whole }) => whole?.retentionCents],
    ['total', 'money', ({ whole }) => whole?.totalCents],
    ['corrects', 'text', ({ invoice }) => invoice.correctsCode],
    ['issuedElsewhere', 'text', ({ invoice }) => yesOrNo(t, invoice.issuedElsewhere)],
  ]);
}

const PERSON: Column<PersonTotal | BookPayslip>[] = [
  ['taxId', 'text', ({ taxId }) => taxId],
  ['name', 'text', ({ name }) => name],
];
const WITHHOLDING: Column<PersonTotal | BookPayslip>[] = [
  ['gross', 'money', ({ grossCents }) => grossCents],
  ['irpf', 'money', ({ irpfCents }) => irpfCents],
  ['contributions', 'money', ({ workerContributionsCents }) => workerContributionsCents],
];
const EXEMPT: Column<PersonTotal | BookPayslip> = ['exempt', 'money', ({ exemptCents }) => exemptCents];
const PAYSLIP_COUNT: Column<PersonTotal> = ['payslips', 'number', ({ payslipCount }) => payslipCount];

const payslipSheet = (t: TFunction, name: string, payslips: BookPayslip[]): Sheet =>
  table(t, name, payslips, [
    ['date', 'date', ({ date }) => date],
    ['paidOn', 'date', ({ paidOn }) => paidOn],
    ...PERSON,
    ['contract', 'text', ({ contractType }) => optionLabel(t, payrolls.name, 'contractType', contractType)],
    ...WITHHOLDING,
    EXEMPT,
    ['net', 'money', ({ netCents }) => netCents],
  ]);

function notesSheet(t: TFunction, { summary, annulledCodes }: Books, whose: string): Sheet {
  const { from, to } = periodOf(summary);
  const gaps = Object.entries(summary.gaps).filter(([, count]) => count > 0);
  const lines = [
    `${formatDay(from)} – ${formatDay(to)}`,
    ...NOTES.map((note) => t(`quarter.notes.${note}`)),
    ...gaps.map(([gap, count]) => t(`quarter.gaps.${gap}`, { count })),
    ...annulledCodes.map((code) => t('quarter.notes.annulled', { code })),
  ];
  return {
    name: t('quarter.sheets.notes'),
    columns: [{ header: whose, type: 'text', width: 170 }],
    rows: lines.map((line) => [line]),
  };
}

export async function quarterWorkbook(ctx: Context, books: Books): Promise<Attachment> {
  const t = translator(ctx.locale);
  const { summary } = books;
  const { name, taxId } = await loadSettings(ctx, organisation);
  const title = t('quarter.name', { year: summary.year, quarter: summary.quarter });
  const allowances = summary.people.filter(({ exemptCents }) => exemptCents > 0);

  const content = await writeXlsx([
    notesSheet(t, books, [title, name, taxId].filter(Boolean).join(' · ')),
    table(t, 'vat', summary.vat, [
      ['corrective', 'text', ({ isCorrection }) => yesOrNo(t, isCorrection)],
      ['invoices', 'number', ({ invoiceCount }) => invoiceCount],
      ...vatColumns(t),
    ]),
    invoiceBook(t, books),
    table(t, 'withholdings', summary.people, [...PERSON, PAYSLIP_COUNT, ...WITHHOLDING]),
    table(t, 'allowances', allowances, [...PERSON, EXEMPT]),
    payslipSheet(t, 'payslips', books.paid),
    ...(books.unpaid.length > 0 ? [payslipSheet(t, 'unpaid', books.unpaid)] : []),
    table(t, 'year', personTotals(books.paidInYear), [...PERSON, PAYSLIP_COUNT, ...WITHHOLDING, EXEMPT]),
    table(t, 'producers', summary.producers, [
      ['taxId', 'text', (producer) => producer.taxId],
      ['name', 'text', (producer) => producer.name],
      ['province', 'text', ({ province }) => province],
      ['country', 'text', ({ country }) => country && countryName(country, ctx.locale)],
      ...QUARTER_NAMES.map((heading, index): Column<{ quarterCents: Cents[] }> => [
        heading,
        'money',
        ({ quarterCents }) => quarterCents[index],
      ]),
      ['year', 'money', ({ yearCents }) => yearCents],
      ['overThreshold', 'text', ({ isOverThreshold }) => yesOrNo(t, isOverThreshold)],
      ['leftOut', 'money', ({ leftOutCents }) => leftOutCents],
    ]),
  ]);
  return { name: `${title}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}
