import { sql } from 'kysely';
import { AGE_BAND_NAMES, AGE_BANDS, daysOverdue, type AgeBand } from '@modules/invoices';
import { readRaisedDebts } from '@modules/invoices/server';
import { totalPaid } from '@modules/payments';
import { forbidden } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { today } from '@platform/server/settings/settings';
import { mayCollect, type Debtor } from '../domain/debtors';

export function requireCollector({ actor }: Context): void {
  if (!mayCollect(actor.ability)) throw forbidden();
}

const bandOf = (days: number): AgeBand =>
  AGE_BAND_NAMES.find((band) => days <= (AGE_BANDS[band].to ?? Infinity)) ?? 'not_due';

/** Whoever owes most comes first. */
export async function readDebtors(ctx: Context): Promise<Debtor[]> {
  requireCollector(ctx);
  const day = await today(ctx);
  const owed = await ctx.db
    .selectFrom('invoices')
    .select(['id', 'producerId', 'date', 'dueDate', 'outstandingCents'])
    .where(sql<boolean>`"outstandingCents" > 0`)
    .execute();
  const raised = await readRaisedDebts(ctx);
  const byCustomer = groupBy(owed, ({ producerId }) => producerId);
  const credits = await ctx.db
    .selectFrom('payments')
    .select(['contactId', 'amountCents'])
    .where('contactId', 'is not', null)
    .execute();
  const creditsOf = groupBy(credits, ({ contactId }) => contactId);
  const customers = await ctx.db
    .selectFrom('contacts')
    .select(['id', 'name'])
    .where(
      sql<boolean>`id in (select "producerId" from invoices where "outstandingCents" > 0
        union select "contactId" from payments where "contactId" is not null)`,
    )
    .execute();
  const totalOf = ({ byAge }: Debtor): Cents => sum(Object.values(byAge));
  return customers
    .map(({ id, name }) => {
      const byAge = Object.fromEntries(AGE_BAND_NAMES.map((band) => [band, 0])) as Debtor['byAge'];
      for (const debt of (byCustomer.get(id) ?? []).flatMap((invoice) => raised.get(invoice.id) ?? invoice))
        byAge[bandOf(daysOverdue(debt, day))] += debt.outstandingCents;
      return { contactId: id, name, byAge, creditCents: totalPaid(creditsOf.get(id) ?? []) };
    })
    .filter((debtor) => totalOf(debtor) || debtor.creditCents)
    .sort((a, b) => totalOf(b) - totalOf(a));
}
