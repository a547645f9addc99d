import type { TFunction } from 'i18next';
import type { Content } from 'pdfmake/interfaces';
import { hasCancelledBooking } from '@modules/bookings/server';
import { formatDay } from '@platform/domain/dates';
import type { ApiRecord, Labelled } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { presentOne } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { heading, letterhead } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { translator } from '@platform/server/texts';
import { dayOfStop } from '../domain/schedule';
import { routesheets } from '../resource';
import type { Sheet } from './prepare-sheet';

type SheetRecord = ApiRecord<typeof routesheets>;

const NO_BREAK = '\u00a0';
const SIDE_NOTES = ['vehicles', 'hotel', 'phones', 'emergencyNotes'] as const;

/** Tried in turn until the sheet fits one page. Past the last it runs on: nothing is ever cut. */
const FONT_SIZES = [10.5, 9, 7.5];

const countPages = (pdf: Buffer): number => pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length ?? 1;

function scheduleOf({ date, stops }: SheetRecord, fontSize: number): Content {
  const body = stops.map((stop) => {
    const day = dayOfStop(date ?? '', stop);
    const otherDay = day === date ? '' : ` ${formatDay(day).slice(0, 5)}`;
    return [
      {
        text: [
          { text: stop.time, bold: true },
          { text: otherDay, color: COLOURS.muted, fontSize: 7 },
        ],
      },
      { text: [stop.activity, { text: stop.place ? ` · ${stop.place}` : '', color: COLOURS.muted }] },
    ];
  });
  return body.length > 0
    ? { table: { widths: [52, 236], dontBreakRows: true, body }, layout: 'schedule', fontSize }
    : [];
}

function bodyOf(t: TFunction, sheet: SheetRecord, fontSize: number): Content {
  const title = (name: string): Content => heading(fieldLabel(t, routesheets.name, name));
  const crew = sheet.crew.map((member) => ({
    stack: [
      { text: (member as Labelled).labels?.userId ?? '', bold: true },
      {
        text: [member.duty, member.phone?.replaceAll(' ', NO_BREAK)].filter(Boolean).join(' · '),
        color: COLOURS.muted,
      },
    ],
    marginBottom: fontSize / 4,
  }));
  const notes = SIDE_NOTES.flatMap((name) => (sheet[name] ? [title(name), sheet[name]] : []));
  return {
    fontSize,
    columnGap: 24,
    columns: [
      {
        width: 296,
        stack: [
          title('stops'),
          scheduleOf(sheet, fontSize),
          sheet.notes ? [title('notes'), sheet.notes] : [],
        ],
      },
      { width: 179, stack: [title('crew'), ...crew, ...notes] },
    ],
  };
}

export async function sheetPdf(ctx: Context, row: Sheet): Promise<Attachment> {
  const sheet = await presentOne(ctx, routesheets, row);
  const t = translator(ctx.locale);
  const version =
    sheet.status === 'draft'
      ? t('routesheets.options.status.draft')
      : t('routesheets.revision', { revision: sheet.revision });
  const edition = (await hasCancelledBooking(ctx, sheet)) ? t('routesheets.calledOff') : version;

  async function render([fontSize = 0, ...smaller]: number[]): Promise<Attachment> {
    const pdf = await renderPdf(ctx, {
      title: `${sheet.label} · ${edition}`,
      fileName: `${t('routesheets.one')} ${sheet.title} ${sheet.date}`,
      content: [
        await letterhead(ctx, t('routesheets.one'), edition),
        { text: sheet.label, fontSize: 15, bold: true },
        {
          text: [sheet.labels?.venueId, sheet.address].filter(Boolean).join(' · '),
          fontSize: 10.5,
          marginTop: 2,
        },
        bodyOf(t, sheet, fontSize),
      ],
    });
    return smaller.length > 0 && countPages(pdf.content) > 1 ? render(smaller) : pdf;
  }
  return render(FONT_SIZES);
}
