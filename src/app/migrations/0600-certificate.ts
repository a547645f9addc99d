import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'certificate',
    { slot: 'integer!', privateKey: 'text!', chain: 'text!', uploadedAt: 'text!' },
    'primary key (slot)',
    'check (slot = 1)',
  );
}
