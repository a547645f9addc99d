import { sql } from 'kysely';
import { contacts } from '@modules/contacts';
import { AGE_BAND_NAMES, AGE_BANDS, daysOverdue, type AgeBand } from '@modules/invoices';
import { readRaisedDebts } from '@modules/invoices/server';
import type { AccountStatement } from '@modules/ledger';
import { loadStatementLines, statementTable } from '@modules/ledger/server';
import { totalPaid } from '@modules/payments';
import { formatDay } from '@platform/domain/dates';
import { forbidden } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import { sum, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import type { Attachment } from '@platform/server/files/files';
import { letterhead } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { readerOf, today } from '@platform/server/settings/settings';
import { mayCollect, type Debtor } from '../domain/debtors';

function requireCollector({ actor }: Context): void {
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

/** Positive is owed by the contact. It covers what they sold us too. */
export async function readContactStatement(ctx: Context, contactId: number): Promise<AccountStatement> {
  const { name } = await getRow(ctx, contacts, contactId);
  requireCollector(ctx);
  return {
    name,
    ...(await loadStatementLines(ctx, { contactId, purpose: 'customers,customerCredit,suppliers' }, 1)),
  };
}

export async function contactStatementPdf(ctx: Context, contactId: number): Promise<Attachment> {
  const statement = await readContactStatement(ctx, contactId);
  const reader = await readerOf(ctx);
  const title = reader.t('debtors.statement');
  return renderPdf(ctx, {
    title: `${title} · ${statement.name}`,
    content: [
      await letterhead(ctx, title, `${statement.name} · ${formatDay(await today(ctx))}`),
      statementTable(reader, statement),
    ],
  });
}
