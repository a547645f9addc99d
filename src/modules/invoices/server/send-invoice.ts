import { contacts } from '@modules/contacts';
import { formatDay, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { queueMail } from '@platform/server/mail/queue-mail';
import { translator } from '@platform/server/texts';
import { invoices } from '../resource';
import { originalOf, type Invoice } from './invoice';
import { invoicePdf } from './invoice-pdf';
import { readDebts } from './read-debts';

/** What is owed on an invoice and its correctives together, either way. */
export async function describeBalance(ctx: Context, invoice: Invoice): Promise<string[]> {
  const t = translator(ctx.locale);
  const money = (cents: Cents): string => formatMoney(cents, ctx.locale);
  // Writing a debt off does not forgive it, so the customer must not be told that nothing is owed.
  if (invoice.status === 'written_off') return [];
  if (invoice.outstandingCents < 0)
    return [t('invoices.mail.refund', { amount: money(-invoice.outstandingCents) })];
  if (invoice.outstandingCents === 0) return [t('invoices.mail.nothingOwed')];
  const debts = await readDebts(ctx, [invoice]);
  return debts(invoice).map(({ dueDate, outstandingCents }) =>
    t('invoices.mail.owed', {
      amount: money(outstandingCents),
      date: formatDay(dueDate ?? invoice.listedOn),
    }),
  );
}

/** Mails the PDF, to the producer's present address unless another is given. */
export async function sendInvoice(
  ctx: Context,
  invoice: Invoice,
  { email, language, message }: Values<typeof invoices.actions.send.input>,
): Promise<Invoice> {
  const to = email ?? (await getRowUnchecked(ctx, contacts, invoice.producerId)).email;
  if (!to) throw invalid({ email: 'producer_has_no_email' });
  const locale = language ?? ctx.locale;
  const t = translator(locale);
  const { code, concept, totalCents } = invoice;
  const replace = { code, concept, name: invoice.issuer?.name, total: formatMoney(totalCents, locale) };
  const original = await originalOf(ctx, invoice);
  const corrects = {
    ...replace,
    original: original?.code,
    date: formatDay(original?.date ?? invoice.listedOn),
  };
  const body = original
    ? t('invoices.mail.correctiveBody', { replace: corrects })
    : t('invoices.mail.body', { replace });
  const owed = await describeBalance({ ...ctx, locale }, original ?? invoice);
  await queueMail(ctx, {
    to,
    about: { resource: invoices, id: invoice.id },
    locale,
    subject: original
      ? t('invoices.mail.correctiveSubject', { replace: corrects })
      : t('invoices.mail.subject', { replace }),
    paragraphs: [message, body, ...owed].filter((text): text is string => !!text),
    attachments: [await invoicePdf({ ...ctx, locale }, invoice)],
  });
  return changeRow(ctx, invoices, invoice, { sentAt: ctx.now.toISOString(), sentTo: to }, 'send');
}

export const noteReminder = (ctx: BaseContext, invoice: Invoice, remindedOn: Day): Promise<Invoice> =>
  changeRow(
    ctx,
    invoices,
    invoice,
    { remindedOn, reminderCount: (invoice.reminderCount ?? 0) + 1 },
    'remind',
  );
