import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.addColumns('outbox', {
    resource: 'text',
    recordId: 'integer',
    claimed: 'boolean',
    dismissed: 'boolean',
  });
  await schema.index('outbox', ['resource', 'recordId']);
  // Sending an invoice gave it the recipient and the instant of its mail.
  await schema.run(`update outbox set resource = 'invoices', "recordId" = invoices.id from invoices
    where invoices."sentAt" = outbox."createdAt" and invoices."sentTo" = outbox.recipient`);
  await schema.run(`update outbox set dismissed = 1 where status = 'failed' and resource is null`);
}
