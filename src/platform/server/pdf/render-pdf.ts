import { LANGUAGE_TAGS } from '@platform/domain/locales';
import type { BaseContext } from '../context';
import type { Attachment } from '../files/files';
import { translator } from '../texts';
import { inThread } from '../threads/in-thread';
import type { Drawing } from './draw-pdf';

export interface PdfDocument extends Pick<Drawing, 'content' | 'watermark' | 'pageOrientation'> {
  /** In the footer, the document's properties and, unless `fileName` is given, the file's name. */
  title: string;
  fileName?: string;
}

/** In the language of the context. The content must be plain data: it is drawn in another thread. */
export async function renderPdf(
  ctx: BaseContext,
  { fileName, ...document }: PdfDocument,
): Promise<Attachment> {
  const content = await inThread('drawPdf', {
    ...document,
    language: LANGUAGE_TAGS[ctx.locale],
    createdAt: ctx.now,
    pageNumber: translator(ctx.locale)('pdf.page', { page: '{page}', pages: '{pages}' }),
  });
  return { name: `${fileName ?? document.title}.pdf`, mediaType: 'application/pdf', content };
}
