import { sql } from 'kysely';
import type { Context } from '@platform/server/context';

/** What the files that were paid sent to this person, and to which account. */
export async function loadOwnTransfers({ db, actor }: Context): Promise<object[]> {
  const { rows } = await sql<object>`
    select "paidOn", line.concept, line.iban, line."amountCents" from transfers join (
      select "parentId", concept, iban, "amountCents" from transfers_lines
      where "payrollId" in (select id from payrolls where "professionalId" = ${actor.id})
      union all
      select "parentId", concept, iban, "amountCents" from transfers_purchases
      where "purchaseId" in (select id from purchases where coalesce("paidById", "freelancerId") = ${actor.id})
    ) as line on line."parentId" = transfers.id
    where status = 'paid' order by "paidOn", transfers.id`.execute(db);
  return rows;
}
