import sharp from 'sharp';
import { extractText } from 'unpdf';

export const picture = (width = 64, height = 48) =>
  sharp({ create: { width, height, channels: 3, background: '#97b450' } })
    .png()
    .toBuffer();

/** Enough of a PDF to be recognised as one. */
export const tinyPdf = (text = 'made up') => Buffer.from(`%PDF-1.4\n% ${text}\ntrailer<<>>\n%%EOF\n`);

/** The text of each page, with white space collapsed. */
export async function pdfPages(content: Buffer) {
  const { text } = await extractText(new Uint8Array(content));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export const pdfText = async (content: Buffer) => (await pdfPages(content)).join(' ');
