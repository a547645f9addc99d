import { sql } from 'kysely';
import type { Booking, Hold } from '@modules/bookings';
import { holdsRequested } from '@modules/bookings/server';
import type { Exemption } from '@modules/invoices';
import { agreedVatRequested } from '@modules/paperwork/server';
import { endShares } from '@modules/shares/server';
import { formatDay } from '@platform/domain/dates';
import { isWithin, type Period } from '@platform/domain/quarters';
import { recordPath } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { deleteRecord } from '@platform/server/crud/write-records';
import type { Predicate } from '@platform/server/db/tables';
import { on } from '@platform/server/events';
import { mountPublic } from '@platform/server/http/public-page';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { hasLapsed } from '../domain/quoted-dates';
import { quotes } from '../resource';
import { answerRoute, sharedQuote } from './customer-page';
import { acceptQuote, declineQuote, QUOTE_SHARE, reviseQuote, sendQuote } from './decide-quote';
import { prepareQuote } from './prepare-quote';
import { quotePdf } from './quote-pdf';

const isOpen = async (ctx: Context): Promise<Predicate> =>
  sql`status = 'sent' and "validUntil" >= ${await today(ctx)}`;

const behaviour = defineBehaviour(quotes, {
  prepare: prepareQuote,
  async warnings(ctx, quote) {
    const isLapsed = ['draft', 'sent'].includes(quote.status) && hasLapsed(quote, await today(ctx));
    return isLapsed ? [{ code: 'quote_lapsed', params: { date: formatDay(quote.validUntil ?? '') } }] : [];
  },
  views: {
    open: isOpen,
    won: async () => sql`status = 'accepted'`,
    lost: async (ctx) => sql`(status = 'declined' or status = 'sent' and "validUntil" < ${await today(ctx)})`,
  },
  async remove(ctx, id) {
    await deleteRecord(ctx, quotes, id);
    await endShares(ctx, { kind: QUOTE_SHARE, recordId: id });
  },
  actions: {
    send: sendQuote,
    accept: (ctx, quote) => acceptQuote(ctx, quote, ctx.actor.name),
    decline: (ctx, quote, { reason }) => declineQuote(ctx, quote, ctx.actor.name, reason),
    revise: reviseQuote,
  },
  downloads: { pdf: quotePdf },
});

async function loadHeldDates(ctx: Context, period: Period): Promise<Hold[]> {
  const holding = sql<boolean>`"holdsDates" = 1 and status in ('draft', 'sent') and "validUntil" >= ${await today(ctx)}`;
  return (await getRows(ctx, quotes, holding)).flatMap(({ id, label, projectId, lines }) =>
    [...new Set(lines.flatMap(({ date }) => (date && isWithin(date, period) ? date : [])))].map((date) => ({
      date,
      projectId,
      label,
      path: recordPath(quotes, id),
    })),
  );
}

async function loadQuotedVat(
  ctx: Context,
  { quoteId, date }: Booking,
): Promise<{ vatRate: number; exemption: Exemption | null } | undefined> {
  const [quote] = await getRowsUnchecked(ctx, quotes, { id: quoteId ?? [] });
  const line = quote?.lines.find((each) => each.date === date) ?? quote?.lines.find((each) => each.date);
  return line && { vatRate: line.vatRate, exemption: line.exemption };
}

export default {
  behaviours: [behaviour],
  routes: (api) => mountPublic(api, answerRoute),
  listeners: [sharedQuote, on(holdsRequested, loadHeldDates), on(agreedVatRequested, loadQuotedVat)],
} satisfies ServerModule;
