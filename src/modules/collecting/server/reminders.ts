import { sql } from 'kysely';
import { contacts } from '@modules/contacts';
import { invoices } from '@modules/invoices';
import { invoicePdf, noteReminder, type Invoice } from '@modules/invoices/server';
import { loadOpening } from '@modules/opening/server';
import { addDays, formatDay } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { formatMoney } from '@platform/domain/numbers';
import { fillTemplate } from '@platform/domain/templates';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { allOf, ALWAYS, anyOf, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { queueMail } from '@platform/server/mail/queue-mail';
import { loadSettings, today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { reminders } from '../settings';

const USUAL_STEPS = [7, 30, 60].map((daysOverdue) => ({ daysOverdue, wording: null }));

/** An old debt goes through its steps one at a time, this far apart. */
const DAYS_BETWEEN = 7;

async function loadSteps(ctx: BaseContext): Promise<Values<typeof reminders.fields>['steps']> {
  const { steps } = await loadSettings(ctx, reminders);
  return steps.length > 0 ? steps.toSorted((a, b) => a.daysOverdue - b.daysOverdue) : USUAL_STEPS;
}

export async function isDueReminder(ctx: BaseContext): Promise<Predicate> {
  const day = await today(ctx);
  const reached = (await loadSteps(ctx)).map(
    ({ daysOverdue }, index) =>
      sql<boolean>`(coalesce("reminderCount", 0) = ${index} and "dueDate" <= ${addDays(day, -daysOverdue)})`,
  );
  return sql`"outstandingCents" > 0 and ${anyOf(reached)}
    and coalesce("promisedOn", '') < ${day} and coalesce("remindedOn", '') <= ${addDays(day, -DAYS_BETWEEN)}`;
}

const loadRecipient = async (ctx: BaseContext, { producerId, sentTo }: Invoice): Promise<string | null> =>
  (await getRowUnchecked(ctx, contacts, producerId)).email ?? sentTo;

export async function remindCustomer(ctx: BaseContext, invoice: Invoice): Promise<Invoice> {
  const to = await loadRecipient(ctx, invoice);
  if (!to) throw conflict('producer_has_no_email');
  const { language: locale } = await loadSettings(ctx, reminders);
  const t = translator(locale);
  const steps = await loadSteps(ctx);
  const sent = invoice.reminderCount ?? 0;
  const usual = sent === 0 ? t('reminders.firstWording') : t('reminders.laterWording');
  await queueMail(ctx, {
    to,
    locale,
    about: { resource: invoices, id: invoice.id },
    subject: t('reminders.subject', { code: invoice.code }),
    paragraphs: fillTemplate((steps[sent] ?? steps.at(-1))?.wording ?? usual, {
      customer: invoice.customer?.name,
      invoice: invoice.code,
      amount: formatMoney(invoice.outstandingCents, locale),
      due: formatDay(invoice.dueDate ?? invoice.listedOn),
    }),
    attachments: invoice.issuedElsewhere ? [] : [await invoicePdf({ ...ctx, locale }, invoice)],
  });
  return noteReminder(ctx, invoice, await today(ctx));
}

/** A customer with no address stays in the list of those that are due a reminder. */
export async function sendDueReminders(outer: BaseContext): Promise<void> {
  if (!(await loadSettings(outer, reminders)).isAutomatic) return;
  const { openingDay, isFinished } = await loadOpening(outer);
  // Until the move has been checked, an invoice that was brought in may only seem unpaid.
  const isSure = openingDay && !isFinished ? isOneOf('issuedElsewhere', [false]) : ALWAYS;
  const isDue = allOf([await isDueReminder(outer), isSure]);
  for (const { id } of await outer.db.selectFrom('invoices').select('id').where(isDue).execute())
    await inTransaction(outer, async (ctx) => {
      const [invoice] = await getRowsUnchecked(ctx, invoices, allOf([isOneOf('id', [id]), isDue]));
      if (invoice && (await loadRecipient(ctx, invoice))) await remindCustomer(ctx, invoice);
    });
}
