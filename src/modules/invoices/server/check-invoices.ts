import { sql } from 'kysely';
import { yearOf, type Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import type { BaseContext } from '@platform/server/context';
import type { Check } from '@platform/server/module';
import { codesBefore } from '../domain/code-format';

interface Numbered {
  code: string;
  series: string;
  number: number;
  date: Day;
}

const prefixOf = (series: string, year: number | string): string => `${series}${year}-`;

/** A series may have had any format, so one that is not the usual need only hold the number. */
function isCodeOf({ code, series, number, date }: Numbered): boolean {
  const usual = code.startsWith(series) && /^(\d{4})-(\d{4,})$/.exec(code.slice(series.length));
  if (!usual) return codesBefore(code, number).length > 0;
  const parts = usual.slice(1).map(Number);
  return parts.includes(yearOf(date)) && parts.includes(number);
}

/** Numbering goes on from an invoice that was issued elsewhere or, in a format without the year, in the year before. */
function sequenceFaults(invoices: Numbered[], codes: Set<string>): string[] {
  return invoices.flatMap((invoice, index) => {
    const { code, number, date } = invoice;
    const previous = invoices[index - 1];
    const expected = (previous?.number ?? 0) + 1;
    if (!isCodeOf(invoice)) return `${code} is not the code of number ${number} of its series and year`;
    if (number > expected && !codesBefore(code, number).some((before) => codes.has(before)))
      return `The numbers before ${code} are missing, from ${expected}`;
    return previous && date < previous.date ? `${code} is dated before ${previous.code}` : [];
  });
}

async function numberingFaults({ db }: BaseContext): Promise<string[]> {
  const issued = await db
    .selectFrom('invoices')
    .select(['id', 'code', 'series', 'number', 'date', 'issuedElsewhere'])
    .where('status', '<>', 'draft')
    .orderBy('number')
    .execute();
  const codes = new Set(issued.flatMap(({ code }) => code ?? []));
  const own = issued.filter(({ issuedElsewhere }) => !issuedElsewhere);
  const isNumbered = (row: (typeof own)[number]): row is typeof row & Numbered =>
    Boolean(row.code && row.series && row.number && row.date);
  const runs = groupBy(own.filter(isNumbered), ({ series, date }) => prefixOf(series, date.slice(0, 4)));
  const counters = new Map(
    (await db.selectFrom('invoice_counters').selectAll().execute()).map(({ series, year, lastNumber }) => [
      prefixOf(series, year),
      lastNumber,
    ]),
  );
  return [
    ...own.filter((row) => !isNumbered(row)).map(({ id }) => `Invoice ${id} is issued, and has no number`),
    ...[...new Set([...runs.keys(), ...counters.keys()])].flatMap((prefix) => {
      const run = runs.get(prefix) ?? [];
      const [counted, last] = [counters.get(prefix) ?? 0, run.at(-1)?.number ?? 0];
      const faults = sequenceFaults(run, codes);
      return counted === last
        ? faults
        : [
            ...faults,
            `The counter of ${prefix} stands at ${counted}, and its last invoice is number ${last}`,
          ];
    }),
  ];
}

export const numberingCheck: Check = {
  name: 'Invoice numbers',
  run: async (ctx) => ({ faults: await numberingFaults(ctx) }),
};

/** What is wrong with an invoice, and the condition that finds it. */
const DISCREPANCIES = {
  'has lost or gained lines': sql`"lineCount" <>
    (select count(*) from invoices_lines where "parentId" = invoices.id)`,
  'has a total that is not its base plus VAT less withholding': sql`"totalCents" <>
    "taxBaseCents" + "vatCents" - "retentionCents"`,
  'has payments that do not add up to what it shows as paid': sql`"paidCents" <>
    (select coalesce(sum("amountCents"), 0) from payments where "invoiceId" = invoices.id)`,
  'shows a balance that its total, correctives and payments do not give': sql`"correctsId" is null
    and status not in ('annulled', 'written_off')
    and "outstandingCents" <> "totalCents" + "correctedCents" - "paidCents"`,
};

export const amountsCheck: Check = {
  name: 'Invoice amounts',
  async run({ db }) {
    const faults: string[][] = [];
    for (const [fault, condition] of Object.entries(DISCREPANCIES)) {
      const { rows } = await sql<{ code: string }>`
        select code from invoices where status <> 'draft' and ${condition} order by id`.execute(db);
      faults.push(rows.map(({ code }) => `${code} ${fault}`));
    }
    return { faults: faults.flat() };
  },
};
