import type { Columns, Schema } from '@platform/server/db/schema';

const FROZEN: Columns = {
  id: 'id',
  chainId: '->verifactu_chains!',
  position: 'integer!',
  invoiceId: '->invoices!',
  code: 'text!',
  date: 'text!',
  isAmendment: 'boolean',
  generatedAt: 'text!',
  hash: 'text!',
  xml: 'text!',
};

const DELIVERY: Columns = {
  state: 'text!',
  attempts: 'integer!',
  answeredAt: 'text',
  errorCode: 'integer',
  errorText: 'text',
  receipt: 'text',
};

const REFUSAL = "'a VERI*FACTU record cannot be changed'";

export async function up(schema: Schema): Promise<void> {
  await schema.table('verifactu_chains', {
    id: 'id',
    environment: 'text!',
    issuerTaxId: 'text!',
    issuerName: 'text!',
    installation: 'text!',
    length: 'integer!',
    faultAt: 'integer',
    turn: 'integer!',
    waitSeconds: 'integer!',
    failures: 'integer!',
    halted: 'boolean',
    busyUntil: 'text',
    lastSentAt: 'text',
    nextSendAt: 'text',
    lastError: 'text',
  });
  await schema.index('verifactu_chains', ['environment', 'issuerTaxId'], { unique: true });
  await schema.table('verifactu_records', { ...FROZEN, ...DELIVERY });
  await schema.index('verifactu_records', ['chainId', 'position'], { unique: true });
  await schema.index('verifactu_records', ['state', 'chainId', 'position']);

  const frozen = Object.keys(FROZEN).map((column) => `"${column}"`);
  if (schema.engine === 'postgres') {
    await schema.run(`create function verifactu_records_guard() returns trigger language plpgsql
      as $$ begin raise exception ${REFUSAL}; end $$`);
  }
  const refuse =
    schema.engine === 'postgres'
      ? 'execute function verifactu_records_guard()'
      : `begin select raise(abort, ${REFUSAL}); end`;
  for (const [name, event] of Object.entries({
    update: `update of ${frozen.join(', ')}`,
    delete: 'delete',
  })) {
    await schema.run(
      `create trigger verifactu_records_guard_${name} before ${event} on verifactu_records for each row ${refuse}`,
    );
  }
}
