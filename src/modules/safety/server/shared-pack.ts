import { bookings } from '@modules/bookings';
import { shareable } from '@modules/shares/server';
import { getRow } from '@platform/server/crud/get-rows';
import { translator } from '@platform/server/texts';
import { packPdf } from './pack-pdf';

export const sharedPack = shareable({
  kind: 'safety_pack',
  key: 'bookingId',
  resource: bookings,
  when: { status: ['requested', 'confirmed', 'done'] },
  file: async (ctx, id) => packPdf(ctx, await getRow(ctx, bookings, id)),
  page: async (ctx, id) => ({
    title: `${translator(ctx.locale)('safety.pack.title')} · ${(await getRow(ctx, bookings, id)).label}`,
  }),
});
