import { Schema } from '@platform/server/db/schema';

async function addDesk(schema: Schema): Promise<void> {
  await schema.addColumns('users', {
    sex: 'text',
    nationality: 'sortable',
    educationLevel: 'sortable',
    municipalityCode: 'sortable',
    occupationCode: 'sortable',
    categoryCode: 'sortable',
    collectiveCode: 'sortable',
  });
  await schema.addColumns('bookings', { travelDaysBefore: 'integer', travelDaysAfter: 'integer' });
  await schema.records('filings', {
    kind: 'text!',
    date: 'text!',
    movementCount: 'integer!',
    fileId: '->files!',
    status: 'text!',
  });
  await schema.records('registrations', {
    kind: 'text!',
    userId: '->users!',
    contractId: 'integer!',
    concept: 'sortable',
    date: 'text!',
    dueOn: 'text!',
    status: 'text!',
    doneOn: 'text',
    doneTime: 'text',
    receiptId: '->files',
    annulsId: '->registrations',
    filingId: '->filings',
    contractFilingId: '->filings',
    queuedOn: 'text!',
  });
  await schema.index('registrations', ['contractId']);
  await schema.index('registrations', ['queuedOn', 'id']);
}

async function addTaxForms(schema: Schema): Promise<void> {
  await schema.records('tax_forms', {
    userId: '->users',
    situation: 'text!',
    disability: 'text',
    movedForWork: 'boolean',
    housingLoan: 'boolean',
    ceutaMelilla: 'boolean',
    spouseMaintenanceCents: 'money',
    childMaintenanceCents: 'money',
    status: 'text!',
    forecastCents: 'money',
    forecastYear: 'integer',
    applied: 'text',
  });
  await schema.childRows('tax_forms', 'children', {
    birthYear: 'integer!',
    countedWhole: 'boolean',
    disability: 'text',
  });
  await schema.childRows('tax_forms', 'ascendants', {
    birthYear: 'integer!',
    sharedAmong: 'integer!',
    disability: 'text',
  });
}

export async function up(schema: Schema): Promise<void> {
  await addDesk(schema);
  await addTaxForms(schema);
  await schema.addColumns('payrolls', {
    isAdjustment: 'boolean',
    severanceCents: 'money',
    replacedById: '->payrolls',
    advancedOn: 'text',
  });
  await schema.table('closed_months', { month: 'text!', closedAt: 'text!' }, 'primary key (month)');
}
