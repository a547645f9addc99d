import type { TFunction } from 'i18next';
import { loadOfficeIds, notify } from '@modules/notifications/server';
import { openShare, sendSharedPage, shareable } from '@modules/shares/server';
import { formatDay } from '@platform/domain/dates';
import { AppError, notFound } from '@platform/domain/errors';
import { recordPath } from '@platform/domain/resource';
import { parseValues } from '@platform/domain/validation/parse';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { getRow, getRowUnchecked } from '@platform/server/crud/get-rows';
import { download } from '@platform/server/crud/operations';
import { explainRefusal } from '@platform/server/explain-refusal';
import { html, type Html } from '@platform/server/html';
import type { Api } from '@platform/server/http/api';
import { forLinkHolders, publicContextOf } from '@platform/server/http/public-page';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { hasLapsed } from '../domain/quoted-dates';
import { quotes } from '../resource';
import { acceptQuote, declineQuote, QUOTE_SHARE } from './decide-quote';
import { loadProjectName, quoteRows } from './quote-pdf';

const ANSWER_FIELDS = {
  decision: { kind: 'choice', options: ['accept', 'decline'], required: true },
  name: { kind: 'text', required: true },
  reason: quotes.actions.decline.input.reason,
} as const;

const answerForm = (t: TFunction, token: string): Html =>
  html`<form method="post" action="/public/${token}/answer">
    <label>${t('quotes.page.name')}<input name="name" required maxlength="200" autocomplete="name" /></label>
    <label>${t('quotes.page.comment')}<textarea name="reason" maxlength="1000"></textarea></label>
    <button class="primary" name="decision" value="accept">${t('quotes.page.accept')}</button>
    <button name="decision" value="decline">${t('quotes.page.decline')}</button>
  </form>`;

export const sharedQuote = shareable({
  kind: QUOTE_SHARE,
  key: 'quoteId',
  resource: quotes,
  when: { status: ['sent', 'accepted', 'declined'] },
  file: (ctx, id) => download(ctx, quotes, id, 'pdf'),
  async page(ctx, id, token) {
    const t = translator(ctx.locale);
    const quote = await getRow(ctx, quotes, id);
    const date = formatDay(quote.validUntil ?? '');
    const rows = (await quoteRows(ctx, quote)).map(({ text, amount, isTotal }) =>
      isTotal
        ? html`<tr>
            <td><b>${text}</b></td>
            <td><b>${amount}</b></td>
          </tr>`
        : html`<tr>
            <td>${text}</td>
            <td>${amount}</td>
          </tr>`,
    );
    const lapse = hasLapsed(quote, await today(ctx)) && t('errors.quote_expired', { date });
    const outcome = quote.status === 'sent' ? lapse : t(`quotes.page.${quote.status}`);
    return {
      title: `${t('quotes.one')} ${quote.label}`,
      body: html`<section>
          <p><b>${await loadProjectName(ctx, quote)}</b></p>
          <table>
            ${rows}
          </table>
          <p>${t('quotes.validity', { date })}</p>
          <p>${quote.conditions}</p>
        </section>
        <section>${outcome ? html`<p role="status">${outcome}</p>` : answerForm(t, token)}</section>`,
    };
  },
});

/** The customer has no account, so the history names nobody and the quote keeps the name that they typed. */
function recordAnswer(guest: BaseContext, id: number, input: unknown): Promise<void> {
  return inTransaction(guest, async (ctx) => {
    const { decision, name, reason } = parseValues(ANSWER_FIELDS, input);
    const open = await getRowUnchecked(ctx, quotes, id);
    if (open.status !== 'sent') return;
    const quote =
      decision === 'accept'
        ? await acceptQuote(ctx, open, name)
        : await declineQuote(ctx, open, name, reason);
    notify(ctx, await loadOfficeIds(ctx), (t) => ({
      subject: t(`quotes.notices.${quote.status}`, { name: quote.label }),
      paragraphs: [name, reason ?? ''],
      link: { label: t('common.open'), path: recordPath(quotes, id) },
    }));
  });
}

export function answerRoute(api: Api): void {
  api.post('/public/:token/answer', forLinkHolders('Accept or decline a quote'), async (request, reply) => {
    const { token } = request.params;
    const guest = await publicContextOf(request);
    const opened = await openShare(guest, token);
    if (opened.target.kind !== QUOTE_SHARE) throw notFound();
    try {
      await recordAnswer(guest, opened.share.recordId, request.body);
    } catch (error) {
      const problem = explainRefusal(opened.ctx, error);
      return sendSharedPage(reply.code((error as AppError).status), opened, token, problem);
    }
    return reply.redirect(`/public/${token}`, 303);
  });
}
