import { sql } from 'kysely';
import { joinRates, rateGiving, RETENTION_RATES, VAT_RATES, VAT_RATES_EVER } from '@modules/invoices';
import { amountProblem, areCopied, comparePaid, PAID_FIELDS, paidSoFar } from '@modules/payments';
import { loadPayments } from '@modules/payments/server';
import { conflict, invalid } from '@platform/domain/errors';
import { filterFields, type AnyValues, type Values } from '@platform/domain/fields';
import { MAX_CENTS } from '@platform/domain/limits';
import { formatMoney, sum, type Cents } from '@platform/domain/numbers';
import { parseValues } from '@platform/domain/validation/parse';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { create, runAction, update } from '@platform/server/crud/operations';
import { changedIn, pairsOf } from '@platform/server/spreadsheets/import/corrections';
import { wordKey } from '@platform/server/spreadsheets/import/headers';
import type {
  ColumnClaim,
  Corrections,
  Importer,
  ImportOptions,
  MatchHeader,
  Pairs,
} from '@platform/server/spreadsheets/import/importer';
import type { ReadCell, TableRow } from '@platform/server/spreadsheets/table';
import { translator } from '@platform/server/texts';
import { purchases, type Purchase } from '../resource';
import { approveSilently, unpayPurchase } from './purchase-actions';

const amount = { kind: 'money', min: -MAX_CENTS } as const;
const base = { taxBaseCents: { ...amount, required: true }, vatRate: { kind: 'percent' } } as const;

/** What a list of received invoices gives in place of lines. A tax needs its rate or its amount. */
const FIGURES = {
  ...base,
  vatCents: amount,
  retentionRate: { kind: 'percent' },
  retentionCents: amount,
  totalCents: amount,
  otherBases: { kind: 'rows', fields: base },
  ...PAID_FIELDS,
} as const;

type Figures = Values<typeof FIGURES>;

const NOT_IN_A_LIST = ['lines', 'ticketCents', 'statedVatCents'];
const TAXES = [
  { headers: ['iva', 'ive', 'vat'], rates: VAT_RATES_EVER, fields: ['vatRate', 'vatCents'] },
  { headers: ['retencion', 'irpf'], rates: RETENTION_RATES, fields: ['retentionRate', 'retentionCents'] },
];

/** A percentage cell holds a fraction. */
function isRateAmong(rates: readonly number[], cell: ReadCell | undefined): boolean {
  const number = Number(String(cell ?? '').replace(',', '.'));
  return String(cell).includes('%') || (number < 1 && number >= 0) || rates.includes(number);
}

/** A column headed only `IVA` holds rates in one list and amounts in another. */
function claimColumns(headers: string[], match: MatchHeader, rows: TableRow[]): (ColumnClaim | undefined)[] {
  return headers.map((header, index) => {
    const tax = TAXES.find((each) => each.headers.includes(wordKey(header)));
    if (!tax) return undefined;
    const others = headers.filter((_, each) => each !== index).map((other) => match(other)?.field);
    const isRate = rows.every(({ cells }) => isRateAmong(tax.rates, cells[index]));
    const field = (isRate ? tax.fields : tax.fields.toReversed()).find((name) => !others.includes(name));
    return field ? { field } : undefined;
  });
}

function vatRateOf({ taxBaseCents, vatRate, vatCents, otherBases }: Figures): number | undefined {
  if (vatRate !== null && !VAT_RATES_EVER.includes(vatRate))
    throw invalid({ vatRate: 'vat_rate_never_existed' });
  if (vatRate !== null || vatCents === null) return vatRate ?? undefined;
  if (otherBases.length > 0) throw invalid({ vatRate: 'required' });
  const rate = rateGiving(taxBaseCents, vatCents, VAT_RATES);
  if (rate === undefined) throw invalid({ vatCents: 'no_rate_gives_amount' });
  return rate;
}

const baseOf = (figures: Figures): Cents =>
  sum([figures, ...figures.otherBases].map(({ taxBaseCents }) => taxBaseCents));

function retentionRateOf(figures: Figures): number {
  const rate =
    figures.retentionRate ?? rateGiving(baseOf(figures), figures.retentionCents ?? 0, RETENTION_RATES);
  if (rate === undefined) throw invalid({ retentionCents: 'no_rate_gives_amount' });
  return rate;
}

const figuresIn = (values: AnyValues): Figures =>
  parseValues(FIGURES, Object.fromEntries(Object.entries(values).filter(([name]) => name in FIGURES)));

/** Writes the row as a new draft, or over that one. */
async function saveDraft(ctx: Context, values: AnyValues, over?: Purchase): Promise<Purchase> {
  const figures = figuresIn(values);
  const concept = values.concept ?? over?.concept ?? translator(ctx.locale)('purchases.one');
  const bases = [{ ...figures, vatRate: vatRateOf(figures) }, ...figures.otherBases];
  const input = {
    ...Object.fromEntries(Object.entries(values).filter(([name]) => !(name in FIGURES))),
    concept,
    retentionRate: retentionRateOf(figures),
    statedVatCents: figures.vatCents,
    lines: bases.map(({ taxBaseCents, vatRate }) => ({
      description: concept,
      unitPriceCents: taxBaseCents,
      vatRate: vatRate ?? undefined,
    })),
  };
  const draft = await (over ? update(ctx, purchases, over.id, input) : create(ctx, purchases, input));
  if ((figures.totalCents ?? draft.totalCents) !== draft.totalCents)
    throw invalid({ totalCents: 'does_not_add_up' }, { amount: formatMoney(draft.totalCents, ctx.locale) });
  return draft;
}

function approveRow(
  ctx: Context,
  draft: Purchase,
  values: AnyValues,
  isAssumedPaid: boolean,
): Promise<Purchase> {
  const figures = figuresIn(values);
  const amountCents = paidSoFar(figures, draft.totalCents, isAssumedPaid);
  const problem = amountCents !== 0 && amountProblem(amountCents, draft.totalCents);
  if (problem)
    throw invalid(
      { [figures.paidCents === null ? 'outstandingCents' : 'paidCents']: problem },
      { amount: formatMoney(draft.totalCents, ctx.locale) },
    );
  return approveSilently(ctx, draft, { date: figures.paidOn ?? draft.date, amountCents, method: 'other' });
}

const PRINTED = ['date', 'vatCents', 'retentionRate', 'retentionCents', 'totalCents'];
const DETAILS = [
  ...['concept', 'dueDate', 'receivedOn', 'retentionKind', 'vatTreatment', 'deductibleRate'],
  ...['expenseAccount', 'projectId', 'paidById'],
];

function comparePrinted(purchase: Purchase, values: AnyValues): Pairs {
  const figures = figuresIn(values);
  const rates = purchase.lines.map(({ vatRate }) => vatRate);
  return {
    ...pairsOf(PRINTED, purchase, values),
    taxBaseCents: [purchase.taxBaseCents, baseOf(figures)],
    ...(figures.vatRate !== null &&
      !rates.includes(figures.vatRate) && { vatRate: [rates[0], figures.vatRate] }),
  };
}

const corrections = (isAssumedPaid: boolean): Corrections<Purchase> => ({
  async compare(ctx, purchase, values) {
    const figures = figuresIn(values);
    const totals: [Cents, Cents] = [purchase.totalCents, figures.totalCents ?? purchase.totalCents];
    return {
      ...comparePrinted(purchase, values),
      ...pairsOf(DETAILS, purchase, values),
      ...comparePaid(await loadPayments(ctx, 'purchaseId', purchase.id), totals, figures, isAssumedPaid),
      ...(purchase.status === 'draft' && { status: ['draft', 'approved'] }),
    };
  },

  async apply(ctx, stored, values) {
    const payments = await loadPayments(ctx, 'purchaseId', stored.id);
    if (!areCopied(payments)) throw conflict('import_paid_here');
    let purchase = stored;
    for (const payment of payments) purchase = await unpayPurchase(ctx, purchase, payment);
    const draft = await runAction(ctx, purchases, purchase.id, 'reopen');
    return approveRow(ctx, await saveDraft(ctx, values, draft), values, isAssumedPaid);
  },
});

/** Whoever may approve can bring rows in as approved, with what has been paid of them. */
export function purchaseImporter(
  { fields }: Importer,
  { actor }: Context,
  { arrival = 'drafts' }: ImportOptions,
): Partial<Importer> {
  const common: Partial<Importer> = {
    fields: {
      ...filterFields(fields, (_, name) => !NOT_IN_A_LIST.includes(name)),
      concept: { ...purchases.fields.concept, required: false },
      ...filterFields(FIGURES, (_, name) => arrival !== 'drafts' || !(name in PAID_FIELDS)),
    },
    options: actor.ability.can('approve', purchases.name) ? { arrival: ['drafts', 'unpaid', 'paid'] } : {},
    claimColumns,
    join: (row, next) => joinRates(['supplierCode', 'date', 'supplierId'], row, next),
    create: saveDraft,
  };
  if (arrival === 'drafts') return common;
  return {
    ...common,
    among: sql`status <> 'voided'`,
    identity: ['supplierCode'],
    branchOf: ({ supplierId }) => String(supplierId),
    updateKeys: [['supplierCode', 'supplierId']],
    corrections: corrections(arrival === 'paid'),
    statusWarning: 'import_payment_status_left_out',
    async checkRepeat(ctx, values, id) {
      if (changedIn(comparePrinted(await getRow(ctx, purchases, id), values)).length > 0)
        throw invalid({ supplierCode: 'import_other_purchase' });
    },
    create: async (ctx, values) => approveRow(ctx, await saveDraft(ctx, values), values, arrival === 'paid'),
  };
}
