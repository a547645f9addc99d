import type { Content } from 'pdfmake/interfaces';
import { loadPictureIds } from '@modules/material/server';
import { formatDay } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { organisation } from '@platform/domain/organisation';
import { recordPath, type ApiRecord, type Warning } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { QueryString } from '@platform/server/crud/list-query';
import { listRecords } from '@platform/server/crud/read-records';
import { loadFile, resizePicture, type Attachment } from '@platform/server/files/files';
import { letterhead } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { unprintableWarnings } from '@platform/server/pdf/unprintable';
import { loadSettings, today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { clipping } from '../resource';

type Clipping = ApiRecord<typeof clipping>;

const MAX_CLIPPINGS = 200;
const THUMBNAIL_POINTS = 130;
const LINK_LENGTH_SHOWN = 70;

const projectOf = (item: Clipping): string => item.labels?.projectId ?? '';

/** JPEG, which a PDF embeds as it is: two hundred scans must still make a file that can be mailed. */
async function thumbnail(ctx: Context, fileId: number): Promise<Content> {
  const jpeg = await resizePicture((await loadFile(ctx, fileId)).content, THUMBNAIL_POINTS * 4, 'jpeg');
  return {
    image: `data:image/jpeg;base64,${jpeg.toString('base64')}`,
    fit: [THUMBNAIL_POINTS, THUMBNAIL_POINTS],
    alignment: 'right',
  };
}

function linkTo(link: string): Content {
  const { href } = new URL(link);
  const text = href.length > LINK_LENGTH_SHOWN ? `${href.slice(0, LINK_LENGTH_SHOWN)}…` : href;
  return { text, link: href, color: COLOURS.green, fontSize: 8.5, marginTop: 5 };
}

function entry(item: Clipping, byline: string[], picture?: Content): Content {
  const words: Content = [
    { text: byline.join(' · '), color: COLOURS.muted, fontSize: 9 },
    { text: item.headline, bold: true, fontSize: 13, marginTop: 2 },
    item.quote
      ? { text: `“${item.quote.replace(/\s+/g, ' ')}”`, italics: true, fontSize: 10.5, marginTop: 5 }
      : [],
    item.link ? linkTo(item.link) : [],
  ];
  return {
    unbreakable: true,
    marginBottom: 14,
    stack: [
      { canvas: [{ type: 'line', x1: 0, y1: 0, x2: 499, y2: 0, lineWidth: 0.5, lineColor: COLOURS.rule }] },
      {
        marginTop: 12,
        columnGap: 18,
        columns: [
          { width: '*', stack: [words] },
          ...(picture ? [{ width: THUMBNAIL_POINTS, stack: [picture] }] : []),
        ],
      },
    ],
  };
}

const PAGE = { _start: '0', _end: String(MAX_CLIPPINGS), _sort: 'date', _order: 'desc' };
const PRINTED_FIELDS = ['headline', 'outlet', 'quote'] as const;

/** What the dossier could not print of a clipping. */
export function clippingWarnings({ locale }: Context, item: Clipping, path?: string): Warning[] {
  const label = (name: string): string => fieldLabel(translator(locale), clipping.name, name);
  const texts = Object.fromEntries(PRINTED_FIELDS.map((name) => [label(name), item[name]]));
  return unprintableWarnings({ ...texts, [label('projectId')]: projectOf(item) }, path);
}

export async function dossierWarnings(ctx: Context, filters: QueryString): Promise<Warning[]> {
  const { records } = await listRecords(ctx, clipping, { ...filters, ...PAGE });
  return records.flatMap((item) => clippingWarnings(ctx, item, recordPath(clipping, item.id)));
}

/** The clippings that match the list's filters, newest first. */
export async function dossierPdf(ctx: Context, filters: QueryString): Promise<Attachment> {
  const { records, total } = await listRecords(ctx, clipping, { ...filters, ...PAGE });
  const [newest, oldest] = [records[0], records.at(-1)];
  if (!newest || !oldest) throw conflict('dossier_empty');
  if (total > MAX_CLIPPINGS) throw conflict('dossier_too_long', { max: MAX_CLIPPINGS });

  const t = translator(ctx.locale);
  const day = await today(ctx);
  const project = records.every((item) => item.projectId === newest.projectId) ? projectOf(newest) : '';
  const pictures = await loadPictureIds(ctx, records);
  const entries: Content[] = [];
  for (const item of records) {
    const medium = optionLabel(t, clipping.name, 'medium', item.medium);
    const byline = [item.outlet, medium, formatDay(item.date), ...(project ? [] : [projectOf(item)])];
    const picture = item.fileId && pictures.has(item.fileId) ? await thumbnail(ctx, item.fileId) : undefined;
    entries.push(entry(item, byline, picture));
  }

  const title = t('clipping.dossier.title');
  const subject = project || ((await loadSettings(ctx, organisation)).name ?? '');
  const span = { count: total, from: formatDay(oldest.date), to: formatDay(newest.date) };
  return renderPdf(ctx, {
    title: [title, project].filter(Boolean).join(' · '),
    fileName: [title, project, day].filter(Boolean).join(' '),
    content: [
      await letterhead(ctx, title, formatDay(day)),
      { text: subject, fontSize: 22, bold: true, color: COLOURS.green, marginBottom: 2 },
      { text: t('clipping.dossier.span', span), color: COLOURS.muted, marginBottom: 16 },
      ...entries,
    ],
  });
}
