/** The large sample: a few invoices made through the real operations, then copied in bulk over ten years. */
import { sql, type RawBuilder } from 'kysely';
import { contacts } from '@modules/contacts';
import { projects } from '@modules/projects';
import { addDays, daysBetween, type Day } from '@platform/domain/dates';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { create, runAction } from '@platform/server/crud/operations';
import { countRows } from '@platform/server/crud/read-records';
import { allOf } from '@platform/server/crud/scope';
import { columnNames, inBatches } from '@platform/server/crud/storage';
import { untyped } from '@platform/server/db/tables';
import type { Demo } from '@platform/server/demo/demo';
import { saveSettings } from '@platform/server/settings/settings';
import { invoiceCode } from '../domain/series';
import { invoices } from '../resource';
import type { Invoice } from '../server/invoice';
import { billing } from '../settings';

const SERIES = 'A';
const SPAN_DAYS = 3_652;
const TERMS_DAYS = 30;

/** Twenty in equal shares, so a search for "romaría" finds one invoice in twenty. */
const CONCEPTS = ['Concerto', 'Función', 'Obradoiro', 'Sonorización']
  .flatMap((what) =>
    ['no auditorio', 'nas festas', 'no festival', 'na praza', 'na escola'].map((where) => `${what} ${where}`),
  )
  .map((concept, index) => (index === 1 ? 'Concerto na romaría' : concept));

/** Each concept paid, and then each unpaid. */
async function makeModels(demo: Demo, count: number, date: Day): Promise<Invoice[]> {
  const ctx = await demo.as('admin', date);
  await saveSettings(await demo.as('admin'), billing, { otherSeries: [{ prefix: SERIES }] });
  const producers = await getRowsUnchecked(
    ctx,
    contacts,
    sql`"paymentTermsDays" = ${TERMS_DAYS} and "taxId" is not null`,
  );
  const owners = await getRowsUnchecked(ctx, projects, {});
  const models: Invoice[] = [];
  for (let index = 0; index < count; index += 1) {
    const kind = index % CONCEPTS.length;
    const { id } = await create(ctx, invoices, {
      series: SERIES,
      concept: CONCEPTS[kind],
      producerId: producers[index % producers.length]?.id,
      projectId: owners[Math.floor(kind / 5)]?.id,
      lines: [
        { description: CONCEPTS[kind], unitPriceCents: 45_000 + ((index * 7) % 20) * 8_750 },
        { description: 'Desprazamento, en km', quantity: 60 + index * 9, unitPriceCents: 26 },
      ],
    });
    const issued = await runAction(ctx, invoices, id, 'issue');
    const payment = { date, amountCents: issued.totalCents };
    models.push(index === kind ? await runAction(ctx, invoices, id, 'payments', payment) : issued);
  }
  return models;
}

type Copy = { modelId: number; code: string; number: number; date: Day; dueDate: Day };

/** Evenly spread up to today, and numbered on from the models. Most of the recent ones are unpaid, and few of the old. */
function planCopies(models: Invoice[], count: number, first: Day, today: Day): Copy[] {
  const lastNumbers = new Map([[first.slice(0, 4), models.length]]);
  return Array.from({ length: count }, (_, index) => {
    const date = addDays(first, Math.floor(((index + 1) * SPAN_DAYS) / count));
    const year = date.slice(0, 4);
    const number = (lastNumbers.get(year) ?? 0) + 1;
    lastNumbers.set(year, number);
    const isUnpaid = daysBetween(date, today) < 45 ? index % 3 > 0 : index % 211 === 0;
    const model = models[(index % CONCEPTS.length) + (isUnpaid ? CONCEPTS.length : 0)] as Invoice;
    const code = invoiceCode(SERIES, Number(year), number);
    return { modelId: model.id, code, number, date, dueDate: addDays(date, TERMS_DAYS) };
  });
}

const recoded = (column: string): RawBuilder<unknown> =>
  sql`replace(${sql.ref(`model.${column}`)}, model."codeKey", lower(copies.code))`;

/** The columns in which a copy differs from its model. */
const OWN_COLUMNS: Record<string, RawBuilder<unknown>> = {
  code: sql`copies.code`,
  codeKey: sql`lower(copies.code)`,
  number: sql`copies.number`,
  date: sql`copies.date`,
  listedOn: sql`copies.date`,
  dueDate: sql`copies."dueDate"`,
  createdAt: sql`copies.date || 'T00:00:00.000Z'`,
  updatedAt: sql`copies.date || 'T00:00:00.000Z'`,
  label: sql`replace(model.label, model.code, copies.code)`,
  labelKey: recoded('labelKey'),
  searchText: recoded('searchText'),
};

async function insertCopies({ ctx }: Demo, copies: Copy[]): Promise<void> {
  const db = untyped(ctx.db);
  const run = (statement: RawBuilder<unknown>): Promise<unknown> => statement.execute(db);
  const list = (names: string[], own: typeof OWN_COLUMNS): RawBuilder<unknown> =>
    sql`(${sql.join(names.map((name) => sql.ref(name)))})
      select ${sql.join(names.map((name) => own[name] ?? sql.ref(`model.${name}`)))}`;

  await run(sql`create temporary table copies
    ("modelId" integer, code text, number integer, date text, "dueDate" text)`);
  for (const batch of inBatches(copies)) await db.insertInto('copies').values(batch).execute();
  const { id, ...stored } = await db.selectFrom('invoices').selectAll().limit(1).executeTakeFirstOrThrow();
  await run(sql`insert into invoices ${list(Object.keys(stored), OWN_COLUMNS)}
    from copies join invoices as model on model.id = copies."modelId" order by copies.date, copies.number`);
  const children = [
    ['invoices_lines', 'parentId', ['position', ...columnNames(invoices.fields.lines.fields)]],
    ['payments', 'invoiceId', ['date', 'amountCents', 'method']],
  ] as const;
  for (const [name, key, columns] of children) {
    const table = sql.table(name);
    await run(sql`insert into ${table} ${list([key, ...columns], { [key]: sql`invoices.id`, date: sql`copies.date` })}
      from copies join invoices on invoices.code = copies.code
      join ${table} as model on ${sql.ref(`model.${key}`)} = copies."modelId"`);
  }
  await run(sql`drop table copies`);

  await ctx.db.deleteFrom('invoice_counters').where('series', '=', SERIES).execute();
  await run(sql`insert into invoice_counters (series, year, "lastNumber", "lastDate")
    select series, cast(substr(date, 1, 4) as integer), max(number), max(date)
    from invoices where series = ${SERIES} group by 1, 2`);
}

/** Brings the number of invoices up to `total`, in a series of their own. */
export async function addManyInvoices(demo: Demo, total: number): Promise<void> {
  const missing = total - (await countRows(await demo.as('admin'), invoices, allOf([])));
  if (missing <= 0) return;
  const first = demo.day(-SPAN_DAYS);
  const models = await makeModels(demo, Math.min(missing, 2 * CONCEPTS.length), first);
  await insertCopies(demo, planCopies(models, missing - models.length, first, demo.today));
}
