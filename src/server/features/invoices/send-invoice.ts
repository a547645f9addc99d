import { formatDay } from '@domain/dates';
import { invalid } from '@domain/errors';
import type { Values } from '@domain/fields';
import { formatMoney } from '@domain/numbers';
import { invoices } from '@domain/resources/bills/invoices';
import { contacts } from '@domain/resources/production/contacts';
import type { Context } from '@server/context';
import { loadRow } from '@server/crud/load-rows';
import { changeRow } from '@server/crud/write-rows';
import { queueMail } from '@server/mail/queue-mail';
import { translator } from '@server/texts';
import type { Invoice } from './invoice';
import { invoicePdf } from './invoice-pdf';
import { readDebts } from './read-debts';

/** Mails the PDF, to the producer's present address unless another is given. */
export async function sendInvoice(
  ctx: Context,
  invoice: Invoice,
  { email, language, message }: Values<typeof invoices.actions.send.input>,
): Promise<Invoice> {
  const to = email ?? (await loadRow(ctx, contacts, invoice.producerId)).email;
  if (!to) throw invalid({ email: 'producer_has_no_email' });
  const locale = language ?? ctx.locale;
  const t = translator(locale);
  const { code, concept, totalCents } = invoice;
  const replace = { code, concept, name: invoice.issuer?.name, total: formatMoney(totalCents, locale) };
  const debts = await readDebts(ctx, [invoice]);
  const owed = debts(invoice).map(
    ({ dueDate, outstandingCents }) =>
      dueDate &&
      t('invoices.mail.owed', { amount: formatMoney(outstandingCents, locale), date: formatDay(dueDate) }),
  );
  await queueMail(ctx, {
    to,
    locale,
    subject: t('invoices.mail.subject', { replace }),
    paragraphs: [message, t('invoices.mail.body', { replace }), ...owed].filter(
      (text): text is string => !!text,
    ),
    attachments: [await invoicePdf({ ...ctx, locale }, invoice)],
  });
  return changeRow(ctx, invoices, invoice, { sentAt: ctx.now.toISOString(), sentTo: to }, 'send');
}
