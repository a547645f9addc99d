import type { Content } from 'pdfmake/interfaces';
import { bookings } from '@modules/bookings';
import { routesheets, scheduleLines } from '@modules/routesheets';
import { formatDay } from '@platform/domain/dates';
import type { Labelled } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { facts, heading, namedLetterhead } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { translator } from '@platform/server/texts';
import type { Tour } from '../resource';
import { loadDates } from './tour-actions';

/** Like a route sheet it is passed around, so it holds no fees, and only the sheets that are published. */
export async function itineraryPdf(ctx: Context, tour: Tour): Promise<Attachment> {
  const t = translator(ctx.locale);
  const dates = await present(
    ctx,
    bookings,
    (await loadDates(ctx, tour.id)).filter(({ status }) => status !== 'cancelled'),
  );
  const sheets = await getRows(ctx, routesheets, {
    bookingId: dates.map(({ id }) => id),
    status: 'published',
  });
  const label = (name: string): string => fieldLabel(t, routesheets.name, name);
  const days = dates.map(({ id, date, startTime, place, lineup, status, labels }): Content => {
    const own = sheets.filter(({ bookingId }) => bookingId === id);
    const isTentative = status === 'requested' && t('tours.unconfirmed');
    return {
      unbreakable: own.every(({ stops }) => stops.length < 20),
      stack: [
        heading(
          [formatDay(date), startTime, labels?.venueId ?? place, isTentative].filter(Boolean).join(' · '),
        ),
        facts([
          [t('bookings.fields.lineup'), lineup.map((each) => (each as Labelled).labels?.userId).join(', ')],
          ...own.flatMap((sheet): [string, string | null][] => [
            [label('address'), sheet.address],
            [label('stops'), scheduleLines(sheet.stops).join('\n')],
            [label('hotel'), sheet.hotel],
            [label('phones'), sheet.phones],
          ]),
        ]),
      ],
    };
  });
  const title = t('tours.downloads.itinerary');
  return renderPdf(ctx, {
    title: `${title} · ${tour.name}`,
    content: [await namedLetterhead(ctx, title, tour.name), ...days],
  });
}
