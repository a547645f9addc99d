/** What to look at before filing, each with the page where it is mended. */
import { sql } from 'kysely';
import { contacts } from '@modules/contacts';
import { invoices, VAT_RATES } from '@modules/invoices';
import { isDraftOf } from '@modules/invoices/server';
import { journalPath, type Purpose } from '@modules/ledger';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import { isEarnedWithin, loadPayslipPayments } from '@modules/payrolls/server';
import { BOOKED, purchases } from '@modules/purchases';
import { isBookedWithin } from '@modules/purchases/server';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import { QUARTERS, type Period } from '@platform/domain/quarters';
import { recordPath, type Resource, type Warning } from '@platform/domain/resource';
import { isAdmin } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { countRows } from '@platform/server/crud/read-records';
import { isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { loadSettings } from '@platform/server/settings/settings';
import { netVatOf, sumBoxes } from '../domain/boxes';
import {
  periodName,
  periodOfReturn,
  returnPath,
  shiftReturn,
  totalOfItems,
  type Declared,
  type Figures,
  type Form,
  type Item,
  type ReturnKey,
} from '../domain/tax-return';
import type { FiledReturn } from '../resource';
import { taxes } from '../settings';
import { loadRectification } from './figures';
import { loadCarried, loadFiledReturns } from './filed-figures';
import { withRows } from './rows';

/** Above these, form 349 is monthly, and form 347 states what a customer paid in cash. */
const MONTHLY_349_CENTS = 50_000_00;
const CASH_347_CENTS = 6_000_00;

type Check = (ctx: Context, key: ReturnKey, figures: Figures) => Promise<Warning[]>;

const counted =
  (resource: Resource, code: string, filter: string, where: (period: Period) => Predicate): Check =>
  async (ctx, key) => {
    const count = await countRows(ctx, resource, where(periodOfReturn(key)));
    return count > 0 ? [{ code, params: { number: count }, path: `${resource.path}?${filter}` }] : [];
  };

const draftInvoices = counted(
  invoices,
  'return_draft_invoices',
  'status=draft',
  (period) =>
    sql`(${isDraftOf(period)} or status = 'draft' and "correctsId" is null and "serviceDate" between ${period.from} and ${period.to})`,
);
const draftPurchases = counted(
  purchases,
  'return_draft_purchases',
  'status=draft',
  (period) => sql`status = 'draft' and ${isBookedWithin(period)}`,
);
const openPayslips = counted(
  payrolls,
  'return_open_payslips',
  'status=draft&status=approved',
  ({ from, to }) =>
    sql`status in ('draft', 'approved') and "advancedOn" is null and date between ${from} and ${to}`,
);
const unknownWithholding: Check = async (ctx, key) => {
  const paid = await loadPayslipPayments(ctx, periodOfReturn(key));
  const number = paid.filter(({ irpfCents }) => irpfCents === null).length;
  const path = `${payrolls.path}?method=adviser`;
  return number > 0 ? [{ code: 'return_unknown_withholding', params: { number }, path }] : [];
};

const numberingGaps: Check = async (ctx, key) => {
  const { from, to } = periodOfReturn(key);
  const { rows } = await sql<{ code: string; before: string }>`
    select code, before from (
      select code, number, "listedOn", lag(number) over run as previous, lag(code) over run as before
      from invoices where number is not null and "listedOn" between ${`${key.year}-01-01`} and ${to}
      window run as (partition by series order by number)) numbered
    where number > previous + 1 and "listedOn" >= ${from}`.execute(ctx.db);
  return rows.map((params) => ({
    code: 'return_numbering_gap',
    params,
    path: `${invoices.path}?q=${encodeURIComponent(params.code)}`,
  }));
};

/** What the period's documents and typed entries hold on an account. Paying or settling the tax is left out. */
async function journalDifference(
  ctx: Context,
  key: ReturnKey,
  purpose: Purpose,
  box: string,
  documentCents: Cents,
): Promise<Warning[]> {
  const { from, to } = periodOfReturn(key);
  const isRaised = purpose === 'inputVat' ? sql`cents > 0` : sql`cents < 0`;
  const { rows } = await sql<{ cents: Cents }>`select coalesce(sum(cents), 0) as cents from journal
    where purpose = ${purpose} and "documentDate" between ${from} and ${to}
      and (source in ('invoices', 'purchases', 'payrolls') or source = 'entries' and (${isRaised}) = ("isReversal" = 0))`.execute(
    ctx.db,
  );
  const cents = (purpose === 'inputVat' ? 1 : -1) * (rows[0]?.cents ?? 0) - documentCents;
  return cents
    ? [
        {
          code: 'return_journal_differs',
          params: { box, amount: formatMoney(cents, ctx.locale) },
          path: journalPath({ purpose, from, to }),
        },
      ]
    : [];
}

const vatAgainstJournal: Check = async (ctx, key, { boxes }) => {
  const moved = sumBoxes('303', await loadCarried(ctx, key));
  const own = (box: string): Cents => (boxes[box] ?? 0) - (moved[box] ?? 0);
  return [
    ...(await journalDifference(ctx, key, 'outputVat', '27', own('27'))),
    ...(await journalDifference(ctx, key, 'inputVat', '45', own('45'))),
  ];
};

/** The journal withholds on approval and the return on payment, so the comparison is with all that was approved. */
const withholdingAgainstJournal: Check = async (ctx, key) => {
  const period = periodOfReturn(key);
  const { rows } = await sql<{ cents: Cents }>`select
    (select coalesce(sum("irpfCents"), 0) from payrolls where ${isOneOf('status', IN_FORCE)} and ${isEarnedWithin(period)}) +
    (select coalesce(sum("retentionCents"), 0) from purchases where ${isOneOf('status', BOOKED)} and ${isBookedWithin(period)}) as cents`.execute(
    ctx.db,
  );
  return journalDifference(ctx, key, 'withholding', '28', rows[0]?.cents ?? 0);
};

export const hasUnknownRate = ({ vatRate = 0, kind }: Item): boolean =>
  kind === 'sale' && !VAT_RATES.some((rate) => rate === vatRate);

const settingsPath = (ctx: Context, { name }: { name: string }): string | undefined =>
  isAdmin(ctx.actor.role) ? `/admin/${name}` : undefined;

const oddSales: Check = async (ctx, _, { items }) => [
  ...items
    .filter(hasUnknownRate)
    .map(({ label, path }) => ({ code: 'return_unknown_rate', params: { name: label }, path })),
  ...(items.some(({ kind }) => kind === 'exemptSale') && items.some((item) => netVatOf(item) < 0)
    ? [{ code: 'return_pro_rata', path: settingsPath(ctx, taxes) }]
    : []),
];

export const lacksTaxId = (form: Form, { taxId, vatNumber, country }: Declared): boolean =>
  form === '349' ? !vatNumber : !taxId && (form === '190' || country === 'ES');

const partyData: Check = async (ctx, key, figures) => {
  const form = key.form === '111' ? '190' : key.form;
  const { rows } = form === key.form ? figures : await withRows(ctx, { ...key, form }, figures.items);
  const found = rows.flatMap((row) => {
    const { name, path, personal, country, province } = row;
    const gaps = {
      return_no_tax_id: lacksTaxId(form, row),
      return_no_province: country === 'ES' && !province,
      return_no_birthday: personal?.birthYear === 0,
      return_no_spouse: personal?.situation === 2 && !personal.spouseTaxId,
    };
    return Object.entries(gaps).flatMap(([code, isMissing]) =>
      isMissing ? { code, params: { name }, path } : [],
    );
  });
  return [...new Map(found.map((warning) => [warning.code + warning.path, warning])).values()];
};

/** A yearly form adds up the quarters as filed, and a quarter is where the differences of the last year go. */
const unsettledDifferences: Check = async (ctx, key) => {
  const form = { 390: '303', 190: '111' }[key.form as string] ?? key.form;
  const lastYear = QUARTERS.map((back) => periodName(shiftReturn(key, -back)));
  const isFeeding = (filed: FiledReturn): boolean =>
    key.quarter ? lastYear.includes(periodName(filed)) : filed.year === key.year;
  const found: Warning[] = [];
  for (const filed of (await loadFiledReturns(ctx, form as Form)).filter(isFeeding))
    if (await loadRectification(ctx, filed))
      found.push({ code: 'return_has_difference', params: { name: filed.label }, path: returnPath(filed) });
  return found;
};

const monthlyFiling: Check = async (_, __, { rows }) =>
  totalOfItems(rows, ({ kind, baseCents }) => (kind === 'S' ? baseCents : 0)) > MONTHLY_349_CENTS
    ? [{ code: 'return_monthly' }]
    : [];

const cashReceived: Check = async (ctx, key) => {
  const { from, to } = periodOfReturn(key);
  const { rows } = await sql<{ id: number; name: string; cents: Cents }>`
    select c.id, c.name, sum(p."amountCents") as cents
    from payments p join invoices i on i.id = p."invoiceId" join contacts c on c.id = i."producerId"
    where p.method = 'cash' and p.date between ${from} and ${to}
    group by c.id, c.name having sum(p."amountCents") > ${CASH_347_CENTS}`.execute(ctx.db);
  return rows.map(({ id, name, cents }) => ({
    code: 'return_cash',
    params: { name, amount: formatMoney(cents, ctx.locale) },
    path: recordPath(contacts, id),
  }));
};

const DRAFTS = [draftInvoices, draftPurchases];
const WITHHOLDING = [openPayslips, draftPurchases, unknownWithholding, partyData, unsettledDifferences];

const CHECKS: Record<Form, Check[]> = {
  303: [...DRAFTS, numberingGaps, oddSales, vatAgainstJournal, unsettledDifferences],
  390: [...DRAFTS, numberingGaps, oddSales, unsettledDifferences],
  111: [...WITHHOLDING, withholdingAgainstJournal],
  190: WITHHOLDING,
  347: [...DRAFTS, partyData, cashReceived],
  349: [...DRAFTS, partyData, monthlyFiling],
};

export const runChecks: Check = async (ctx, key, figures) => {
  const { name, taxId } = await loadSettings(ctx, organisation);
  const found: Warning[] =
    name && taxId ? [] : [{ code: 'return_no_organisation', path: settingsPath(ctx, organisation) }];
  for (const check of CHECKS[key.form]) found.push(...(await check(ctx, key, figures)));
  return found;
};
