import type { Schema } from '@platform/server/db/schema';

const FROZEN =
  `id createdAt date producerId concept taxBaseCents vatCents retentionCents totalCents series number
  projectId bookingId serviceDate dueDate customerReference retentionRate issuedElsewhere correctsId correctionCause
  correctionReason listedOn lineCount notes vatBreakdown issuer customer`.split(/\s+/);

const hasChanged = (column: string): string => `new."${column}" is distinct from old."${column}"`;

/** The one exception is new: an invoice that was copied wrongly from another program gives up its code once annulled. */
const IS_REFUSED = `old.status <> 'draft' and (new.status = 'draft' or ${FROZEN.map(hasChanged).join(' or ')}
  or ${hasChanged('code')} and not (old."issuedElsewhere" = 1 and old.status = 'annulled'))`;

const REFUSAL = "'an issued invoice cannot be changed'";

async function replaceInvoiceGuard(schema: Schema): Promise<void> {
  if (schema.engine === 'postgres')
    return schema.run(`create or replace function invoices_guard_update() returns trigger language plpgsql as $$ begin
      if ${IS_REFUSED} then raise exception ${REFUSAL}; end if;
      return new; end $$`);
  await schema.run('drop trigger invoices_guard_update');
  await schema.run(`create trigger invoices_guard_update before update on invoices for each row
    when ${IS_REFUSED} begin select raise(abort, ${REFUSAL}); end`);
}

export async function up(schema: Schema): Promise<void> {
  await replaceInvoiceGuard(schema);
  await schema.addColumns('opening_balances', { projectId: '->projects' });
  await schema.addColumns('filed_returns', { filedElsewhere: 'boolean' });
}
