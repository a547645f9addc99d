import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('payrolls', { oncePaidOn: 'text', irpfRateAssumed: 'boolean', employer: 'text' });
  await schema.addColumns('settlements', {
    oncePaidOn: 'text',
    expensesOnly: 'boolean',
    fundedCents: 'money',
  });
  await schema.run('update settlements set "fundedCents" = 0');
  await schema.addColumns('transfers_lines', {
    earlierPaidCents: 'money',
    earlierPaidOn: 'text',
    pays: 'text',
  });
}
