import { sql } from 'kysely';
import type { Check } from '@platform/server/module';

/** A payslip is paid whole, so it has one payment once it has a day of payment, and none before. */
export const payslipsCheck: Check = {
  name: 'Payments of payslips',
  async run({ db }) {
    const { rows } = await sql<{ id: number; label: string; status: string; count: number }>`
      select payrolls.id, label, status, count(payments.id) as count
      from payrolls left join payments on payments."payrollId" = payrolls.id
      group by payrolls.id
      having count(payments.id) <> case when "paidOn" is null then 0 else 1 end
      order by payrolls.id`.execute(db);
    const faults = rows.map(
      ({ id, label, status, count }) => `Payslip ${id} (${label}) is ${status}, and has ${count} payments`,
    );
    return { faults };
  },
};
