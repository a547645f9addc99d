import { hasCancelledBooking } from '@modules/bookings/server';
import { shareable } from '@modules/shares/server';
import { getRow } from '@platform/server/crud/get-rows';
import { download } from '@platform/server/crud/operations';
import { presentOne } from '@platform/server/crud/read-records';
import { html } from '@platform/server/html';
import { translator } from '@platform/server/texts';
import { scheduleLines } from '../domain/schedule';
import { routesheets } from '../resource';

export const sharedSheet = shareable({
  kind: 'route_sheet',
  key: 'routesheetId',
  resource: routesheets,
  when: { status: 'published' },
  file: (ctx, id) => download(ctx, routesheets, id, 'pdf'),
  async page(ctx, id) {
    const t = translator(ctx.locale);
    const sheet = await getRow(ctx, routesheets, id);
    const { labels } = await presentOne(ctx, routesheets, sheet);
    const notice =
      (await hasCancelledBooking(ctx, sheet)) && html`<p role="alert">${t('routesheets.calledOff')}</p>`;
    return {
      title: `${t('routesheets.one')} · ${sheet.label}`,
      body: html`<section>
        ${notice}
        <p>${[labels?.venueId, sheet.address].filter(Boolean).join(' · ')}</p>
        <p>${scheduleLines(sheet.stops).join('\n')}</p>
      </section>`,
    };
  },
});
