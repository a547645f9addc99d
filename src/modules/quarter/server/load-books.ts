import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { invoices, isEuBusiness, type Customer, type VatGroup } from '@modules/invoices';
import { accruesWithin, isDraftOf } from '@modules/invoices/server';
import { payrolls } from '@modules/payrolls';
import { loadPayslipPayments } from '@modules/payrolls/server';
import { keptLabel, loadKeptLabels } from '@modules/users/server';
import { forbidden } from '@platform/domain/errors';
import { firstDayOf, lastDayOf, shiftMonth } from '@platform/domain/months';
import { vatNumberOf, zoneOf } from '@platform/domain/party';
import { periodOf, periodOfYear, type Period, type Quarter } from '@platform/domain/quarters';
import type { Context } from '@platform/server/context';
import { countRows } from '@platform/server/crud/read-records';
import type { Predicate } from '@platform/server/db/tables';
import { eventLoopYielder } from '@platform/server/yield-to-event-loop';
import { mayReadQuarter } from '../domain/access';
import {
  personTotals,
  producerTotals,
  totalOf,
  vatTotals,
  type BookInvoice,
  type BookPayslip,
  type QuarterSummary,
} from '../domain/summary';

export interface Books {
  summary: QuarterSummary;
  invoices: BookInvoice[];
  /** Paid in the quarter, which is when a withholding falls due. */
  paid: BookPayslip[];
  paidInYear: BookPayslip[];
  /** Approved, dated up to the quarter's end, and so far in no quarter's sums. */
  unpaid: BookPayslip[];
  /** They count nowhere, but explain the gaps in the book's numbers. */
  annulledCodes: string[];
}

type StoredInvoice = Omit<BookInvoice, 'customer' | 'vatBreakdown' | 'isEuBusiness' | 'issuedElsewhere'> & {
  customer: string;
  vatBreakdown: string;
  issuedElsewhere: 0 | 1;
};

const between = (column: string, { from, to }: Period): RawBuilder<boolean> =>
  sql`${sql.ref(column)} between ${from} and ${to}`;

function fromStored(stored: StoredInvoice): BookInvoice {
  const customer = JSON.parse(stored.customer) as Customer;
  const { name, province, country } = customer;
  const taxId = (zoneOf(customer) === 'eu' ? vatNumberOf(customer) : undefined) ?? customer.taxId;
  return {
    ...stored,
    customer: { name, taxId, province, country },
    isEuBusiness: isEuBusiness(customer),
    vatBreakdown: JSON.parse(stored.vatBreakdown) as VatGroup[],
    issuedElsewhere: stored.issuedElsewhere === 1,
  };
}

async function loadInvoices(ctx: Context, condition: Predicate): Promise<BookInvoice[]> {
  const { rows } = await sql<StoredInvoice>`
    select i.id, i.code, i.date, i."serviceDate", i.concept, i."producerId", i.customer, i."vatBreakdown",
      i."taxBaseCents", i."vatCents", i."retentionRate", i."retentionCents", i."totalCents", i."issuedElsewhere",
      original.code as "correctsCode"
    from invoices i left join invoices original on original.id = i."correctsId"
    where i.status not in ('draft', 'annulled') and ${condition}
    order by i.date, coalesce(i.series, ''), coalesce(i.number, 0), i.id`.execute(ctx.db);
  return rows.map(fromStored);
}

/** A month at a time, with a pause between, so that a large year never holds the server. */
async function loadIssuedIn(ctx: Context, year: number): Promise<BookInvoice[]> {
  const yieldToEventLoop = eventLoopYielder();
  const months: BookInvoice[][] = [];
  for (let index = 0; index < 12; index += 1) {
    const month = shiftMonth(`${year}-01`, index);
    months.push(
      await loadInvoices(ctx, between('i.listedOn', { from: firstDayOf(month), to: lastDayOf(month) })),
    );
    await yieldToEventLoop();
  }
  return months.flat();
}

async function loadUnpaid(ctx: Context, { to }: Period): Promise<BookPayslip[]> {
  const { rows } = await sql<BookPayslip>`
    select p.id, p.date, p."paidOn", p."professionalId", ${keptLabel(ctx, 'u')} as name, p."professionalTaxId" as "taxId",
      p."contractType", p."grossCents", p."irpfCents", p."workerContributionsCents", p."exemptCents", p."netCents"
    from payrolls p join users u on u.id = p."professionalId"
    where p.status = 'approved' and p."advancedOn" is null and p.date <= ${to} order by p.date, p.id`.execute(
    ctx.db,
  );
  return rows;
}

async function loadPaid(ctx: Context, period: Period): Promise<BookPayslip[]> {
  const names = await loadKeptLabels(ctx);
  return (await loadPayslipPayments(ctx, period))
    .map((payment) => ({
      ...payment,
      name: names.get(payment.professionalId) ?? '',
      taxId: payment.professionalTaxId,
      grossCents: payment.grossCents ?? 0,
      netCents: payment.netCents ?? 0,
    }))
    .sort((a, b) => `${a.paidOn} ${a.date}`.localeCompare(`${b.paidOn} ${b.date}`));
}

export async function loadBooks(ctx: Context, quarter: Quarter): Promise<Books> {
  if (!mayReadQuarter(ctx.actor.ability)) throw forbidden();
  const period = periodOf(quarter);
  const year = periodOfYear(quarter.year);
  const issuedInYear = await loadIssuedIn(ctx, quarter.year);
  const issued = await loadInvoices(ctx, accruesWithin(period));
  const paidInYear = await loadPaid(ctx, year);
  const paid = await loadPaid(ctx, period);
  const unpaid = await loadUnpaid(ctx, period);

  const producers = producerTotals(issuedInYear);
  await setImmediate();

  const summary = {
    ...quarter,
    invoiceCount: issued.length,
    retentionCents: totalOf(issued, ({ retentionCents }) => retentionCents),
    vat: vatTotals(issued),
    people: personTotals(paid),
    producers,
    gaps: {
      draftInvoices: await countRows(ctx, invoices, isDraftOf(period)),
      draftPayslips: await countRows(ctx, payrolls, sql`status = 'draft' and ${between('date', period)}`),
      unpaidPayslips: unpaid.length,
      unknownWithholding: paid.filter(({ irpfCents }) => irpfCents === null).length,
    },
  };
  const annulled = await sql<{ code: string }>`
    select code from invoices where status = 'annulled' and ${between('listedOn', period)} order by code`.execute(
    ctx.db,
  );
  return {
    summary,
    invoices: issued,
    paid,
    paidInYear,
    unpaid,
    annulledCodes: annulled.rows.map(({ code }) => code),
  };
}
