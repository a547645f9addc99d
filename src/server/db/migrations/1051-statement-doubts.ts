import type { Schema } from '../schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('bank_statements', { balanceAssumed: 'boolean', joined: 'boolean' });
}
