import type { Schema } from '@platform/server/db/schema';

/** The account to which each payee was last paid needs no second look. */
const lastPaid = (payee: string, lines: string, documents: string, key: string, id: string): string => `
  insert into confirmed_ibans (payee, "payeeId", iban)
  select '${payee}', id, iban from (
    select ${id} as id, line.iban, row_number() over (partition by ${id} order by transfers.id desc) as nth
    from ${lines} as line
    join transfers on transfers.id = line."parentId" and transfers.status = 'paid'
    join ${documents} as document on document.id = line."${key}"
  ) as paid where nth = 1 and id is not null`;

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'confirmed_ibans',
    { payee: 'text!', payeeId: 'integer!', iban: 'text!' },
    'primary key (payee, "payeeId")',
  );
  const supplier = 'case when document."paidById" is null then document."supplierId" end';
  await schema.run(
    lastPaid('users', 'transfers_lines', 'payrolls', 'payrollId', 'document."professionalId"'),
  );
  await schema.run(lastPaid('contacts', 'transfers_purchases', 'purchases', 'purchaseId', supplier));
}
