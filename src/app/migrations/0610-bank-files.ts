import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.records('transfers', {
    reference: 'sortable!',
    executionDate: 'text!',
    debtorIban: 'text!',
    format: 'text!',
    bic: 'sortable',
    suffix: 'sortable!',
    debtor: 'text!',
    payslipCount: 'integer!',
    totalCents: 'money!',
    status: 'text!',
    paidOn: 'text',
  });
  await schema.childRows('transfers', 'lines', {
    payrollId: '->payrolls!',
    name: 'text!',
    iban: 'text!',
    concept: 'text!',
    amountCents: 'money!',
  });

  await schema.records('bank_statements', {
    fileName: 'sortable!',
    iban: 'text!',
    holder: 'sortable',
    startDate: 'text!',
    endDate: 'text!',
    openingCents: 'money!',
    creditCents: 'money!',
    debitCents: 'money!',
    closingCents: 'money!',
    movementCount: 'integer!',
    addedCount: 'integer!',
    miscounted: 'boolean',
  });

  await schema.records('bank_movements', {
    date: 'text!',
    valueDate: 'text!',
    amountCents: 'money!',
    balanceCents: 'money!',
    iban: 'text!',
    statementId: '->bank_statements!',
    description: 'text',
    status: 'text!',
  });
  await schema.index('bank_movements', ['date', 'id']);
  await schema.index('bank_movements', ['status', 'date']);
  await schema.childRows('bank_movements', 'payments', { invoiceId: '->invoices!', amountCents: 'money!' });
}
