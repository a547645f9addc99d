import type { Schema } from '@platform/server/db/schema';

/** A payment counted as a movement's only while both sides agreed: anyone could type `N43-12` as a reference. */
const INVOICE_PAYMENTS = `
  with shares as (
    select "parentId" as "movementId", 'N43-' || "parentId" as reference, "invoiceId", "amountCents", count(*) as count
    from bank_movements_payments group by "parentId", "invoiceId", "amountCents"
  ), numbered as (
    select *, row_number() over (partition by "parentId", reference, "amountCents" order by position) as nth
    from invoices_payments
  )
  insert into payments ("invoiceId", "bankMovementId", "fromBank", date, "amountCents", method, reference)
  select p."parentId", s."movementId", case when s."movementId" is null then 0 else 1 end,
    p.date, p."amountCents", p.method, case when s."movementId" is null then p.reference end
  from numbered p left join shares s
    on s."invoiceId" = p."parentId" and s.reference = p.reference and s."amountCents" = p."amountCents" and p.nth <= s.count
  order by p."parentId", p.position`;

/** A file paid the payslips that carry its day of payment, even if it was withdrawn afterwards. */
const PAYSLIP_PAYMENTS = `
  insert into payments ("payrollId", "transferId", date, "amountCents", method)
  select p.id, l."parentId", p."paidOn", coalesce(l."amountCents", p."netCents", 0),
    case when l."parentId" is null then 'other' else 'transfer' end
  from payrolls p left join transfers_lines l on l."payrollId" = p.id and l."parentId" = (
    select max(t.id) from transfers_lines own join transfers t on t.id = own."parentId"
    where own."payrollId" = p.id and t."paidOn" = p."paidOn")
  where p.status = 'paid' and p."paidOn" is not null
  order by p.id`;

export async function up(schema: Schema): Promise<void> {
  await schema.table('payments', {
    id: 'id',
    invoiceId: '->invoices',
    payrollId: '->payrolls',
    transferId: '->transfers',
    bankMovementId: '->bank_movements',
    fromBank: 'boolean',
    date: 'text!',
    amountCents: 'money!',
    method: 'text!',
    reference: 'text',
  });
  await schema.run(INVOICE_PAYMENTS);
  await schema.run(PAYSLIP_PAYMENTS);
  // Holds every column of the homepage's monthly sum.
  await schema.index('payments', ['date', 'invoiceId', 'id', 'amountCents']);
  await schema.run('drop table invoices_payments');
  await schema.run('drop table bank_movements_payments');
}
