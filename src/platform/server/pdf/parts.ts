import type { Content, Size, TableCell } from 'pdfmake/interfaces';
import { addressLines, type Address } from '@platform/domain/addresses';
import type { Locale } from '@platform/domain/locales';
import { organisation } from '@platform/domain/organisation';
import type { BaseContext } from '../context';
import { loadFile, resizePicture } from '../files/files';
import { loadSettings } from '../settings/settings';
import { COLOURS } from './style';

export interface Party extends Address {
  name: string | null;
  taxId?: string | null;
}

/** A stored picture as a data URL, the only form in which the PDF engine may read one. */
export async function pictureData(ctx: BaseContext, fileId: number, width = 600): Promise<string> {
  const { content } = await loadFile(ctx, fileId);
  return `data:image/png;base64,${(await resizePicture(content, width, 'png')).toString('base64')}`;
}

/** The organisation's logo, or else its name, with the document's title opposite. A locked document gives the name that it froze. */
export async function letterhead(
  ctx: BaseContext,
  title: string,
  subtitle = '',
  frozenName?: string | null,
): Promise<Content> {
  const { name, logoId } = await loadSettings(ctx, organisation);
  const mark: Content = logoId
    ? { image: await pictureData(ctx, logoId), fit: [170, 52] }
    : { text: frozenName ?? name ?? '', bold: true, fontSize: 13, color: COLOURS.green };
  return {
    columns: [
      { width: 190, stack: [mark] },
      {
        alignment: 'right',
        stack: [
          { text: title, fontSize: 18, bold: true },
          { text: subtitle, color: COLOURS.muted, fontSize: 10.5 },
        ],
      },
    ],
    columnGap: 16,
    marginBottom: 22,
  };
}

/** For a document with no block of parties: a logo alone does not say whose it is. */
export async function namedLetterhead(ctx: BaseContext, title: string, subtitle: string): Promise<Content> {
  const { name, logoId } = await loadSettings(ctx, organisation);
  return letterhead(ctx, title, logoId && name ? `${subtitle}\n${name}` : subtitle);
}

export const heading = (text: string): Content => ({
  text,
  bold: true,
  fontSize: 10.5,
  color: COLOURS.green,
  margin: [0, 16, 0, 5],
});

export const note = (text: string): Content => ({ text, fontSize: 8.5, color: COLOURS.muted, marginTop: 12 });

export const partyBlock = (
  caption: string,
  party: Party & { locale?: Locale },
  ...more: string[]
): Content => ({
  stack: [
    {
      text: caption.toUpperCase(),
      fontSize: 8,
      bold: true,
      color: COLOURS.green,
      characterSpacing: 0.4,
      marginBottom: 3,
    },
    { text: party.name ?? '', bold: true, fontSize: 10.5 },
    ...[party.taxId ?? '', ...addressLines(party, party.locale), ...more].filter(Boolean),
  ],
});

/** Labels and values, one pair to a line. Pairs without a value are left out. */
export function facts(pairs: [string, string | null | undefined][]): Content {
  const body = pairs
    .filter(([, value]) => value)
    .map(([label, value]) => [{ text: label, color: COLOURS.muted }, { text: value ?? '' }]);
  return body.length > 0 ? { table: { widths: [160, '*'], body }, layout: 'ruled' } : [];
}

export interface PdfColumn {
  title: string;
  width: Size;
  numeric?: boolean;
}

/** Its heading repeats on every page, and no row is split between two. */
export function ruledTable(columns: PdfColumn[], rows: (string | Content)[][]): Content {
  const cell = (content: string | Content, index: number): TableCell => ({
    stack: [content],
    alignment: columns[index]?.numeric ? 'right' : 'left',
  });
  const header = columns.map(
    ({ title }, index) =>
      ({ ...(cell(title, index) as object), bold: true, fillColor: COLOURS.tint }) as TableCell,
  );
  return {
    table: {
      headerRows: 1,
      dontBreakRows: true,
      widths: columns.map(({ width }) => width),
      body: [header, ...rows.map((row) => row.map(cell))],
    },
    layout: 'ruled',
  };
}

export const signatures = (...captions: string[]): Content => ({
  unbreakable: true,
  columnGap: 40,
  marginTop: 56,
  columns: captions.map((caption) => ({
    stack: [
      { canvas: [{ type: 'line', x1: 0, y1: 0, x2: 200, y2: 0, lineWidth: 0.5, lineColor: COLOURS.muted }] },
      { text: caption, color: COLOURS.muted, marginTop: 4 },
    ],
  })),
});
