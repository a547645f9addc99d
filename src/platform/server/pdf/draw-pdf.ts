import { createRequire } from 'node:module';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { withFontRuns } from './font-runs';
import { FONTS } from './fonts';
import { COLOURS, PAGE_MARGIN, TABLE_LAYOUTS } from './style';

type PdfMake = typeof import('pdfmake');

let engine: PdfMake | undefined;

function loadEngine(): PdfMake {
  const require = createRequire(import.meta.url);
  const pdfmake = require('pdfmake') as PdfMake;
  const files = Object.values(FONTS).flatMap((styles) => Object.values(styles));
  pdfmake.setFonts(FONTS);
  pdfmake.setTableLayouts(TABLE_LAYOUTS);
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => files.includes(path));
  return pdfmake;
}

export interface Drawing extends Pick<
  TDocumentDefinitions,
  'content' | 'watermark' | 'pageOrientation' | 'language'
> {
  title: string;
  createdAt: Date;
  /** Such as `Page {page} of {pages}`. */
  pageNumber: string;
}

/** A4, with the font embedded and every page numbered. Runs in a worker thread. */
export function drawPdf({ title, createdAt, pageNumber, ...document }: Drawing): Promise<Buffer> {
  const footer = (page: number, pages: number): Content => ({
    columns: [
      { text: title.length > 90 ? `${title.slice(0, 90)}…` : title },
      {
        text: pageNumber.replace('{page}', String(page)).replace('{pages}', String(pages)),
        alignment: 'right',
        width: 90,
      },
    ],
    margin: [PAGE_MARGIN, 18, PAGE_MARGIN, 0],
    fontSize: 8,
    color: COLOURS.muted,
  });
  engine ??= loadEngine();
  const pdf = engine.createPdf({
    pageSize: 'A4',
    pageMargins: [PAGE_MARGIN, PAGE_MARGIN, PAGE_MARGIN, 56],
    info: { title, creator: 'Tramoia', producer: 'Tramoia', creationDate: createdAt },
    // Ligatures would make "fi" unsearchable in some readers.
    defaultStyle: {
      fontSize: 9.5,
      lineHeight: 1.15,
      color: COLOURS.text,
      fontFeatures: { liga: false } as never,
    },
    footer: (page, pages) => withFontRuns(footer(page, pages)),
    ...document,
    content: withFontRuns(document.content),
  });
  return pdf.getBuffer();
}
