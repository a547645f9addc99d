import { sql } from 'kysely';
import type { Leaver } from '@modules/users/server';
import type { BaseContext } from '@platform/server/context';

/** Takes a person's name and IBAN out of the files that paid them. Their history holds neither. */
export async function forgetPayee({ db }: BaseContext, { id, alias }: Leaver): Promise<void> {
  await sql`update transfers_lines set name = ${alias}, iban = ''
    where "payrollId" in (select id from payrolls where "professionalId" = ${id})`.execute(db);
  await sql`update transfers_purchases set name = ${alias}, iban = ''
    where "purchaseId" in (select id from purchases where ${id} in ("paidById", "freelancerId"))`.execute(db);
}
