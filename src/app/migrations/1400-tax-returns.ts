import { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.records('filed_returns', {
    form: 'text!',
    year: 'integer!',
    quarter: 'integer',
    filedOn: 'text!',
    receiptNumber: 'sortable',
    receiptId: '->files',
    asksRefund: 'boolean',
    locksBooks: 'boolean',
    isRectifying: 'boolean',
    resultCents: 'money',
    title: 'sortable',
    replacesId: '->filed_returns',
    status: 'text!',
  });
  await schema.table(
    'filed_figures',
    { returnId: '->filed_returns!', content: 'text!' },
    'primary key ("returnId")',
  );
  await schema.table('carried_items', {
    id: 'id',
    form: 'text!',
    fromPeriod: 'text!',
    toPeriod: 'text!',
    content: 'text!',
  });
  await schema.addColumns('tax_forms', { spouseTaxId: 'text' });
}
