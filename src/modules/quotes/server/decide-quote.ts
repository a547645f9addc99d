import { insertRequest } from '@modules/bookings/server';
import { contacts } from '@modules/contacts';
import { DEFAULT_SHARE_DAYS, MAX_SHARE_DAYS } from '@modules/shares';
import { createShare, endShares } from '@modules/shares/server';
import { insertTour } from '@modules/tours/server';
import { daysBetween, formatDay } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { queueMail } from '@platform/server/mail/queue-mail';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { hasLapsed, quotedDates } from '../domain/quoted-dates';
import { quotes, type Quote } from '../resource';
import { quotePdf } from './quote-pdf';

export const QUOTE_SHARE = 'quote';

async function refuseLapsed(ctx: BaseContext, quote: Quote): Promise<void> {
  if (hasLapsed(quote, await today(ctx)))
    throw conflict('quote_expired', { date: formatDay(quote.validUntil ?? '') });
}

/** Makes a request for each date, for the office to confirm, and a tour of them if they are several. */
export async function acceptQuote(ctx: BaseContext, quote: Quote, decidedBy: string): Promise<Quote> {
  await refuseLapsed(ctx, quote);
  const { id: quoteId, projectId, producerId } = quote;
  const dates = quotedDates(quote);
  const tourId = dates.length > 1 ? await insertTour(ctx, quote.concept, projectId) : null;
  for (const date of dates) await insertRequest(ctx, { ...date, quoteId, projectId, producerId, tourId });
  return changeRow(
    ctx,
    quotes,
    quote,
    { status: 'accepted', decidedBy, decidedAt: ctx.now.toISOString() },
    'accept',
  );
}

export const declineQuote = (
  ctx: BaseContext,
  quote: Quote,
  decidedBy: string,
  reason: string | null,
): Promise<Quote> =>
  changeRow(
    ctx,
    quotes,
    quote,
    { status: 'declined', decidedBy, reason, decidedAt: ctx.now.toISOString() },
    'decline',
  );

/** The links end, so that nobody accepts terms which they have not seen. */
export async function reviseQuote(ctx: BaseContext, quote: Quote): Promise<Quote> {
  await endShares(ctx, { kind: QUOTE_SHARE, recordId: quote.id });
  return changeRow(
    ctx,
    quotes,
    quote,
    { status: 'draft', decidedBy: null, decidedAt: null, reason: null },
    'revise',
  );
}

/** With no address to mail it to, it only counts as sent, and the office hands over a link itself. */
export async function sendQuote(
  ctx: Context,
  draft: Quote,
  input: Values<typeof quotes.actions.send.input>,
): Promise<Quote> {
  await refuseLapsed(ctx, draft);
  const quote = await changeRow(ctx, quotes, draft, { status: 'sent' }, 'send');
  const to = input.email ?? (await getRowUnchecked(ctx, contacts, quote.producerId)).email;
  if (!to) return quote;
  const locale = input.language ?? ctx.locale;
  const t = translator(locale);
  const validUntil = quote.validUntil ?? '';
  const days = Math.min(MAX_SHARE_DAYS, daysBetween(await today(ctx), validUntil) + DEFAULT_SHARE_DAYS);
  const { path } = await createShare(ctx, { kind: QUOTE_SHARE, quoteId: quote.id, days, language: locale });
  await queueMail(ctx, {
    to,
    locale,
    about: { resource: quotes, id: quote.id },
    subject: `${t('quotes.one')} ${quote.label}`,
    paragraphs: [
      ...(input.message ? [input.message] : []),
      t('quotes.mail.body', { name: quote.concept, date: formatDay(validUntil) }),
    ],
    link: { label: t('quotes.mail.link'), path },
    attachments: [await quotePdf({ ...ctx, locale }, quote)],
  });
  return quote;
}
