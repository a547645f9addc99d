import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { LANGUAGE_TAGS } from '@domain/locales';
import type { BaseContext } from '../context';
import type { Attachment } from '../files/files';
import { translator } from '../texts';
import { COLOURS, PAGE_MARGIN } from './parts';

type PdfMake = typeof import('pdfmake');

let engine: PdfMake | undefined;

/** Loaded on first use: it is large, and many instances never print. */
function loadEngine(): PdfMake {
  const require = createRequire(import.meta.url);
  const pdfmake = require('pdfmake') as PdfMake;
  const folder = join(dirname(require.resolve('pdfmake/package.json')), 'fonts', 'Roboto');
  const font = (style: string): string => join(folder, `Roboto-${style}.ttf`);
  pdfmake.setFonts({
    Roboto: {
      normal: font('Regular'),
      bold: font('Medium'),
      italics: font('Italic'),
      bolditalics: font('MediumItalic'),
    },
  });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => dirname(path) === folder);
  return pdfmake;
}

export interface PdfDocument extends Pick<
  TDocumentDefinitions,
  'content' | 'watermark' | 'pageOrientation' | 'pageBreakBefore'
> {
  /** In the footer, the document's properties and, unless `fileName` is given, the file's name. */
  title: string;
  fileName?: string;
}

/** A4, with the font embedded and every page numbered, in the language of the context. */
export async function renderPdf(
  ctx: BaseContext,
  { title, fileName = title, ...document }: PdfDocument,
): Promise<Attachment> {
  const t = translator(ctx.locale);
  const footer = (page: number, pages: number): Content => ({
    columns: [
      { text: title.length > 90 ? `${title.slice(0, 90)}…` : title },
      { text: t('pdf.page', { page, pages }), alignment: 'right', width: 90 },
    ],
    margin: [PAGE_MARGIN, 18, PAGE_MARGIN, 0],
    fontSize: 8,
    color: COLOURS.muted,
  });
  engine ??= loadEngine();
  const pdf = engine.createPdf({
    pageSize: 'A4',
    pageMargins: [PAGE_MARGIN, PAGE_MARGIN, PAGE_MARGIN, 56],
    language: LANGUAGE_TAGS[ctx.locale],
    info: { title, creator: 'Tramoia', producer: 'Tramoia', creationDate: ctx.now },
    // Ligatures would make "fi" unsearchable in some readers.
    defaultStyle: {
      fontSize: 9.5,
      lineHeight: 1.15,
      color: COLOURS.text,
      fontFeatures: { liga: false } as never,
    },
    footer,
    ...document,
  });
  return { name: `${fileName}.pdf`, mediaType: 'application/pdf', content: await pdf.getBuffer() };
}
