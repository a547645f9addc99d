import { contacts } from '@modules/contacts';
import { billing } from '@modules/invoices';
import type { AccountStatement } from '@modules/ledger';
import { loadStatementLines, statementTable } from '@modules/ledger/server';
import { formatDay } from '@platform/domain/dates';
import { formatValue } from '@platform/domain/format-value';
import { formatMoney } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import type { Attachment } from '@platform/server/files/files';
import { heading, letterhead, note, partyBlock } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { loadSettings, readerOf, today } from '@platform/server/settings/settings';
import { requireCollector } from './debtors';

/** Positive is owed by the contact. It covers what they sold us too. */
export async function readContactStatement(ctx: Context, contactId: number): Promise<AccountStatement> {
  const { name } = await getRow(ctx, contacts, contactId);
  requireCollector(ctx);
  return {
    name,
    ...(await loadStatementLines(ctx, { contactId, purpose: 'customers,customerCredit,suppliers' }, 1)),
  };
}

/** It is sent to the contact, so it says who it is from, what is owed and where to pay. */
export async function contactStatementPdf(ctx: Context, contactId: number): Promise<Attachment> {
  const statement = await readContactStatement(ctx, contactId);
  const { balanceCents } = statement;
  const reader = await readerOf(ctx);
  const { t } = reader;
  const title = t('debtors.statement');
  const amount = formatMoney(Math.abs(balanceCents), ctx.locale);
  const { iban } = await loadSettings(ctx, billing);
  const account = iban && formatValue(reader, billing.name, 'iban', billing.fields.iban, { iban });
  return renderPdf(ctx, {
    title: `${title} · ${statement.name}`,
    content: [
      await letterhead(ctx, title, formatDay(await today(ctx))),
      {
        columnGap: 24,
        columns: [
          partyBlock(t('organisation.title'), await loadSettings(ctx, organisation)),
          partyBlock(t('contacts.one'), await getRow(ctx, contacts, contactId)),
        ],
      },
      heading(balanceCents < 0 ? t('debtors.inYourFavour', { amount }) : t('debtors.toPay', { amount })),
      statementTable(reader, statement),
      account && balanceCents > 0 ? note(`${t('invoices.pdf.payByTransfer')} ${account}`) : [],
    ],
  });
}
