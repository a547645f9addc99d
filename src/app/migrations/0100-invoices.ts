import type { Columns, Schema } from '@platform/server/db/schema';

/** What the document says. None of it changes once it is issued. */
const FROZEN: Columns = {
  code: 'sortable',
  date: 'text',
  producerId: '->contacts!',
  concept: 'sortable!',
  taxBaseCents: 'money!',
  vatCents: 'money!',
  retentionCents: 'money!',
  totalCents: 'money!',
  series: 'sortable',
  number: 'integer',
  projectId: '->projects',
  bookingId: '->bookings',
  serviceDate: 'text',
  dueDate: 'text',
  customerReference: 'sortable',
  retentionRate: 'decimal!',
  issuedElsewhere: 'boolean',
  correctsId: '->invoices',
  correctionCause: 'text',
  correctionReason: 'sortable',
  listedOn: 'text!',
  lineCount: 'integer!',
  notes: 'text',
  vatBreakdown: 'text',
  issuer: 'text',
  customer: 'text',
};

/** What happens to it afterwards. */
const LIVE: Columns = {
  status: 'text!',
  correctedCents: 'money!',
  paidCents: 'money!',
  outstandingCents: 'money!',
  sentAt: 'text',
  sentTo: 'text',
};

const REFUSAL = "'an issued invoice cannot be changed'";

const isChanged = ['id', 'createdAt', ...Object.keys(FROZEN)]
  .map((column) => `new."${column}" is distinct from old."${column}"`)
  .join(' or ');
const issued = (id: string): string => `select 1 from invoices where id = ${id} and status <> 'draft'`;

/** Table, event, and the condition under which it is refused. */
const GUARDS = [
  ['invoices', 'update', `old.status <> 'draft' and (new.status = 'draft' or ${isChanged})`],
  ['invoices', 'delete', "old.status <> 'draft'"],
  // SQLite's `insert or replace` would overwrite a row without firing the other two.
  [
    'invoices',
    'insert',
    `exists (${issued('new.id')}) or exists (select 1 from invoices where code = new.code)`,
  ],
  [
    'invoices_lines',
    'update',
    `exists (${issued('old."parentId"')}) or exists (${issued('new."parentId"')})`,
  ],
  ['invoices_lines', 'delete', `exists (${issued('old."parentId"')})`],
  [
    'invoices_lines',
    'insert',
    `exists (${issued('new."parentId"')}
      and "lineCount" <= (select count(*) from invoices_lines where "parentId" = new."parentId"))`,
  ],
] as const;

async function guardIssuedInvoices(schema: Schema): Promise<void> {
  for (const [table, event, condition] of GUARDS) {
    const name = `${table}_guard_${event}`;
    const trigger = `create trigger ${name} before ${event} on ${table} for each row`;
    if (schema.engine === 'sqlite') {
      await schema.run(`${trigger} when ${condition} begin select raise(abort, ${REFUSAL}); end`);
      continue;
    }
    await schema.run(`create function ${name}() returns trigger language plpgsql as $$ begin
      if ${condition} then raise exception ${REFUSAL}; end if;
      return ${event === 'delete' ? 'old' : 'new'}; end $$`);
    await schema.run(`${trigger} execute function ${name}()`);
  }
}

export async function up(schema: Schema): Promise<void> {
  await schema.records('invoices', { ...LIVE, ...FROZEN });
  await schema.index('invoices', ['code'], { unique: true });
  await schema.index('invoices', ['listedOn', 'id']);
  await schema.index('invoices', ['date', 'id']);
  await schema.index('invoices', ['status', 'listedOn']);
  await schema.run('create index invoices_owed_index on invoices ("dueDate") where "outstandingCents" > 0');
  await schema.childRows('invoices', 'lines', {
    description: 'text!',
    quantity: 'decimal!',
    unitPriceCents: 'money!',
    discountRate: 'decimal!',
    vatRate: 'decimal!',
    exemption: 'text',
    amountCents: 'money!',
  });
  await schema.childRows('invoices', 'payments', {
    date: 'text!',
    amountCents: 'money!',
    method: 'text!',
    reference: 'text',
  });
  await schema.table(
    'invoice_counters',
    { series: 'text!', year: 'integer!', lastNumber: 'integer!', lastDate: 'text!' },
    'primary key (series, year)',
  );
  await guardIssuedInvoices(schema);
}
