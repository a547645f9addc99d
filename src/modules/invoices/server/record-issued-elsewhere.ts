import { amountProblem, paidSoFar } from '@modules/payments';
import { addPayment } from '@modules/payments/server';
import { addDays, type Day } from '@platform/domain/dates';
import { forbidden, invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { fractionOf, percentOf } from '@platform/domain/money';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { parseValues } from '@platform/domain/validation/parse';
import { inTransaction, type Context } from '@platform/server/context';
import { checkLinks } from '@platform/server/crud/check-links';
import { insertRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { today } from '@platform/server/settings/settings';
import { balanceOf } from '../domain/balance';
import { ISSUED_ELSEWHERE_FIELDS } from '../domain/issued-elsewhere';
import { rateGiving, RETENTION_RATES, ROUNDING_CENTS, VAT_RATES_EVER } from '../domain/printed-taxes';
import { totalsOf } from '../domain/totals';
import { VAT_RATES } from '../domain/vat';
import { invoices } from '../resource';
import { applyCorrective, lineFor } from './correct-invoice';
import { invoiceRecorded } from './events';
import { originalOf, type Invoice, type InvoiceValues } from './invoice';
import { currentParties, paymentTermsOf } from './parties';
import { copyPayment } from './payments';
import { priceLines, projectOf } from './prepare-invoice';
import { standingOf } from './standing';
import { isCodeTaken } from './take-number';

type Copied = Values<typeof ISSUED_ELSEWHERE_FIELDS>;
type Figures = ReturnType<typeof priceLines> & Pick<InvoiceValues, 'retentionRate'>;

/** What a list of invoices may say of one beyond the form. */
interface Collection {
  outstandingCents?: Cents | null;
  isAssumedPaid?: boolean;
}

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING_CENTS;

function vatRateOf({ vatRate, vatCents, exemption, taxBaseCents, otherBases }: Copied): number {
  if (exemption) return 0;
  if (vatRate !== null) return vatRate;
  if (vatCents === null || otherBases.length > 0) throw invalid({ vatRate: 'required' });
  const rate = rateGiving(taxBaseCents, vatCents, VAT_RATES);
  if (rate === undefined) throw invalid({ vatCents: 'no_rate_gives_amount' });
  return rate;
}

function checkVatRates({ vatRate, otherBases }: Copied): void {
  if (vatRate !== null && !VAT_RATES_EVER.includes(vatRate))
    throw invalid({ vatRate: 'vat_rate_never_existed' });
  const index = otherBases.findIndex((base) => !VAT_RATES_EVER.includes(base.vatRate));
  if (index >= 0) throw invalid({ [`otherBases.${index}.vatRate`]: 'vat_rate_never_existed' });
}

/** The amounts that the document prints are kept, as long as its rates account for them. */
function figuresOf(ctx: Context, copied: Copied): Figures {
  const lines = [{ ...copied, vatRate: vatRateOf(copied) }, ...copied.otherBases].map((base) => ({
    description: copied.concept,
    quantity: 1,
    unitPriceCents: base.taxBaseCents,
    amountCents: 0,
    discountRate: 0,
    vatRate: base.vatRate,
    exemption: base.exemption,
    bookingId: null,
  }));
  const priced = priceLines(lines, 0);
  const { taxBaseCents } = priced;
  const retentionRate =
    copied.retentionRate ?? rateGiving(taxBaseCents, copied.retentionCents ?? 0, RETENTION_RATES);
  if (retentionRate === undefined) throw invalid({ retentionCents: 'no_rate_gives_amount' });

  const printed = (name: 'vatCents' | 'retentionCents' | 'totalCents', worked: number): number => {
    const cents = copied[name] ?? worked;
    if (name === 'totalCents' ? cents === worked : isNear(cents, worked)) return cents;
    throw invalid({ [name]: 'does_not_add_up' }, { amount: formatMoney(worked, ctx.locale) });
  };
  const vatCents = printed('vatCents', priced.vatCents);
  const retentionCents = printed('retentionCents', percentOf(taxBaseCents, retentionRate));
  const totalCents = printed('totalCents', taxBaseCents + vatCents - retentionCents);
  const vatBreakdown = priced.vatBreakdown.map((group, index) =>
    index === 0 ? { ...group, vatCents: group.vatCents + vatCents - priced.vatCents } : group,
  );
  return { ...priced, vatBreakdown, vatCents, retentionRate, retentionCents, totalCents };
}

/** A corrective with VAT and no base is that of a bad debt. Its line states the base that this VAT was charged on. */
async function vatOnlyFigures(
  ctx: Context,
  copied: Copied,
  original: Invoice,
): Promise<(Figures & Pick<InvoiceValues, 'correctionCause'>) | undefined> {
  const { concept, taxBaseCents, vatCents, totalCents, otherBases } = copied;
  if (taxBaseCents !== 0 || !vatCents || otherBases.length > 0) return undefined;
  const standing = await standingOf(ctx, original);
  const limits = vatCents < 0 ? standing.recoverable : standing.recovered;
  const limit = limits.find(({ vatRate }) => vatRate === (copied.vatRate ?? vatRate));
  if (!limit) throw invalid({ vatCents: vatCents < 0 ? 'no_vat_to_recover' : 'no_vat_was_recovered' });
  if (!copied.vatRate && limits.length > 1) throw invalid({ vatRate: 'required' });
  if ((totalCents ?? vatCents) !== vatCents)
    throw invalid({ totalCents: 'does_not_add_up' }, { amount: formatMoney(vatCents, ctx.locale) });
  const lines = [
    lineFor(concept, { ...limit, baseCents: fractionOf(limit.baseCents, vatCents, limit.vatCents) }),
  ];
  return {
    ...priceLines(lines, 0, standing, 'bad_debt'),
    ...totalsOf([{ ...limit, baseCents: 0, vatCents }], 0),
    retentionRate: original.retentionRate,
    correctionCause: 'bad_debt',
  };
}

async function checkCopied(ctx: Context, copied: Copied, original?: Invoice): Promise<void> {
  const now = await today(ctx);
  if (copied.date > now) throw invalid({ date: 'in_the_future' });
  if (copied.paidOn && copied.paidOn > now) throw invalid({ paidOn: 'in_the_future' });
  if (await isCodeTaken(ctx, copied.code)) throw invalid({ code: 'already_taken' });
  if (!original) return;
  if (['draft', 'annulled'].includes(original.status) || original.correctsId)
    throw invalid({ correctsId: 'not_correctable' });
  if (original.producerId !== copied.producerId) throw invalid({ producerId: 'must_match_original' });
  if (original.date && copied.date < original.date) throw invalid({ date: 'before_original' });
  if (copied.paidCents) throw invalid({ paidCents: 'paid_on_original' });
}

async function balanceFrom(
  ctx: Context,
  copied: Copied,
  totalCents: Cents,
  paidCents: Cents,
): Promise<Partial<InvoiceValues>> {
  const problem = paidCents !== 0 && amountProblem(paidCents, totalCents);
  if (problem)
    throw invalid(
      { [copied.paidCents === null ? 'outstandingCents' : 'paidCents']: problem },
      { amount: formatMoney(totalCents, ctx.locale) },
    );
  return {
    paidCents,
    dueDate: copied.dueDate ?? addDays(copied.date, await paymentTermsOf(ctx, copied.producerId)),
    ...balanceOf({ totalCents, correctedCents: 0, paidCents }),
  };
}

/**
 * A corrective has no payments of its own, so what a list says was settled of it goes to its original. One that has
 * come to nothing had the corrective taken off already, unless the list says what is left of each.
 */
async function settleCorrective(
  ctx: Context,
  corrective: Invoice,
  { date, paidCents, isStated }: { date: Day; paidCents: Cents; isStated: boolean },
): Promise<void> {
  const original = await originalOf(ctx, corrective);
  if (!original || (original.outstandingCents === 0 && !isStated)) return;
  const amountCents = paidCents < 0 ? Math.max(paidCents, -original.paidCents) : paidCents;
  await copyPayment(ctx, original, { date, amountCents, reference: corrective.code });
}

/** Records an invoice under the code that another program gave it. It is locked at once, so it takes the right to issue. */
export function recordIssuedElsewhere(
  outer: Context,
  input: unknown,
  { outstandingCents = null, isAssumedPaid = false }: Collection = {},
): Promise<Invoice> {
  return inTransaction(outer, async (ctx) => {
    if (!ctx.actor.ability.can('issue', invoices.name)) throw forbidden();
    const copied = parseValues(ISSUED_ELSEWHERE_FIELDS, input);
    await checkLinks(ctx, ISSUED_ELSEWHERE_FIELDS, copied);
    const original = await originalOf(ctx, copied);
    await checkCopied(ctx, copied, original);
    checkVatRates(copied);
    const figures = (original && (await vatOnlyFigures(ctx, copied, original))) ?? figuresOf(ctx, copied);
    const paidCents = paidSoFar({ ...copied, outstandingCents }, figures.totalCents, isAssumedPaid);
    const { code, date, producerId, concept, bookingId, serviceDate, correctsId, notes } = copied;
    const invoice = await insertRow(ctx, invoices, {
      code,
      date,
      producerId,
      concept,
      bookingId,
      serviceDate,
      correctsId,
      notes,
      ...figures,
      ...(await currentParties(ctx, copied, original)),
      ...(original
        ? { status: 'issued', dueDate: copied.dueDate }
        : await balanceFrom(ctx, copied, figures.totalCents, paidCents)),
      projectId: original?.projectId ?? (await projectOf(ctx, copied)),
      listedOn: date,
      issuedElsewhere: true,
    });
    await emit(ctx, invoiceRecorded, invoice);
    if (invoice.paidCents !== 0)
      await addPayment(ctx, {
        invoiceId: invoice.id,
        date: copied.paidOn ?? date,
        amountCents: invoice.paidCents,
        method: 'other',
      });
    if (original) await applyCorrective(ctx, original, invoice);
    await settleCorrective(ctx, invoice, {
      date: copied.paidOn ?? date,
      paidCents,
      isStated: outstandingCents !== null,
    });
    return invoice;
  });
}
