import { Schema } from '@platform/server/db/schema';

async function addPurchases(schema: Schema): Promise<void> {
  await schema.records('purchases', {
    date: 'text!',
    supplierId: '->contacts',
    supplierCode: 'sortable',
    concept: 'sortable!',
    fileId: '->files',
    ticketCents: 'money',
    dueDate: 'text',
    receivedOn: 'text',
    retentionRate: 'decimal!',
    retentionKind: 'text!',
    vatTreatment: 'text!',
    deductibleRate: 'decimal!',
    statedVatCents: 'money',
    expenseAccount: 'sortable',
    bookingId: '->bookings',
    projectId: '->projects',
    borneBy: 'text',
    paidById: '->users',
    freelancerId: '->users',
    settlementId: '->settlements',
    repeats: 'text',
    correctsId: '->purchases',
    taxBaseCents: 'money!',
    vatCents: 'money!',
    deductibleCents: 'money!',
    retentionCents: 'money!',
    totalCents: 'money!',
    costCents: 'money!',
    paidCents: 'money!',
    outstandingCents: 'money!',
    vatBreakdown: 'text',
    status: 'text!',
    voidReason: 'sortable',
  });
  await schema.index('purchases', ['date', 'id']);
  await schema.index('purchases', ['status', 'date']);
  await schema.childRows('purchases', 'lines', {
    description: 'text!',
    quantity: 'decimal!',
    unitPriceCents: 'money!',
    discountRate: 'decimal!',
    vatRate: 'decimal!',
    amountCents: 'money!',
  });
  await schema.addColumns('contacts', { iban: 'text' });
}

async function addMembersMoney(schema: Schema): Promise<void> {
  await schema.records('advances', {
    userId: '->users!',
    date: 'text!',
    kind: 'text!',
    amountCents: 'money!',
    method: 'text!',
    note: 'sortable',
    payrollId: '->payrolls',
    status: 'text!',
  });
  await schema.index('advances', ['date', 'id']);
  await schema.addColumns('users', { commissionRate: 'decimal', paysFee: 'boolean' });
  await schema.addColumns('projects', { commissionRate: 'decimal', fundRate: 'decimal' });
  await schema.addColumns('settlements', { fundRate: 'decimal', fundCents: 'money' });
  await schema.run('update settlements set "fundCents" = 0');
  await schema.addColumns('payrolls', { oncePaidCents: 'money' });
  await schema.addColumns('settlements_costs', { purchaseId: '->purchases' });
}

async function addJournal(schema: Schema): Promise<void> {
  await schema.table(
    'journal',
    {
      source: 'text!',
      sourceId: 'integer!',
      serial: 'integer!',
      position: 'integer!',
      isReversal: 'boolean',
      date: 'text!',
      documentDate: 'text!',
      concept: 'text!',
      path: 'text!',
      account: 'text!',
      purpose: 'text',
      cents: 'money!',
      userId: 'integer',
      contactId: 'integer',
      projectId: 'integer',
    },
    'primary key (source, "sourceId", serial, position)',
  );
  await schema.index('journal', ['date', 'account', 'cents']);
  for (const column of ['userId', 'contactId'])
    await schema.run(
      `create index "journal_${column}_index" on journal ("${column}") where "${column}" is not null`,
    );
  const line = {
    account: 'text!',
    debitCents: 'money',
    creditCents: 'money',
    userId: '->users',
    contactId: '->contacts',
  } as const;
  await schema.records('entries', {
    date: 'text!',
    concept: 'sortable!',
    totalCents: 'money!',
    status: 'text!',
  });
  await schema.childRows('entries', 'lines', line);
  await schema.records('opening_balances', { ...line, date: 'text!', account: 'sortable!' });
}

async function addBankWork(schema: Schema): Promise<void> {
  await schema.addColumns('payments', {
    purchaseId: '->purchases',
    advanceId: '->advances',
    contactId: '->contacts',
    category: 'text',
    withId: '->payments',
    recoveredCents: 'money',
  });
  await schema.addColumns('transfers', { isGrouped: 'boolean' });
  await schema.addColumns('transfers_lines', { recoveredCents: 'money' });
  await schema.childRows('transfers', 'purchases', {
    purchaseId: '->purchases!',
    name: 'text!',
    iban: 'text!',
    concept: 'text!',
    amountCents: 'money!',
  });
  await schema.records('bank_rules', { text: 'sortable!', category: 'text', supplierId: '->contacts' });
}

export async function up(schema: Schema): Promise<void> {
  await addPurchases(schema);
  await addMembersMoney(schema);
  await addJournal(schema);
  await addBankWork(schema);
  await schema.addColumns('invoices', {
    promisedOn: 'text',
    remindedOn: 'text',
    reminderCount: 'integer',
    presentedOn: 'text',
    registryNumber: 'sortable',
  });
}
