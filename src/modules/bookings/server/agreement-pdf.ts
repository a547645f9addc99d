import { contacts } from '@modules/contacts';
import { formatDay } from '@platform/domain/dates';
import { conflict, forbidden } from '@platform/domain/errors';
import { formatMoney } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import { fillTemplate } from '@platform/domain/templates';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { presentOne } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { letterhead, partyBlock, signatures } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { loadSettings } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { bookings, type Booking } from '../resource';
import { agreementWording } from '../settings';

/** The performance agreement between the organisation and the producer. */
export async function agreementPdf(ctx: Context, row: Booking): Promise<Attachment> {
  if (ctx.actor.role === 'user') throw forbidden();
  if (!row.producerId) throw conflict('agreement_needs_producer');
  const t = translator(ctx.locale);
  const { labels = {} } = await presentOne(ctx, bookings, row);
  const own = await loadSettings(ctx, organisation);
  const producer = await getRowUnchecked(ctx, contacts, row.producerId);
  const { wording } = await loadSettings(ctx, agreementWording);
  const paragraphs = fillTemplate(wording ?? t(agreementWording.fields.wording.usualText), {
    organisation: own.name,
    producer: producer.name,
    project: labels.projectId,
    date: formatDay(row.date),
    time: row.startTime,
    venue: labels.venueId ?? row.place,
    fee: formatMoney(row.chargeCents ?? 0, ctx.locale),
  });
  return renderPdf(ctx, {
    title: `${t('agreement.title')} · ${row.label}`,
    content: [
      await letterhead(ctx, t('agreement.title'), formatDay(row.date)),
      {
        columnGap: 24,
        columns: [partyBlock(t('organisation.title'), own), partyBlock(t('fields.producerId'), producer)],
      },
      paragraphs.map((text) => ({ text, marginTop: 12, fontSize: 10.5 })),
      signatures(own.name ?? '', producer.name),
    ],
  });
}
