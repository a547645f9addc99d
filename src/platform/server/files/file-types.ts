import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { AppError } from '@platform/domain/errors';
import type { FileField } from '@platform/domain/fields';
import { checkPicture } from './pictures';

// No SVG or HTML: they can carry scripts.
const ALLOWED =
  'pdf png jpg jpeg webp gif docx xlsx pptx odt ods odp doc xls zip mp3 wav m4a mp4 mov txt csv'.split(' ');

/** What the content of a file with this extension is detected as, where the two differ. */
const DETECTED_AS = new Map([
  ['jpeg', 'jpg'],
  ['doc', 'cfb'],
  ['xls', 'cfb'],
]);

export function acceptsMediaType(accept: FileField['accept'], mediaType: string): boolean {
  return (
    accept === 'any' ||
    mediaType.startsWith('image/') ||
    (accept === 'document' && mediaType === 'application/pdf')
  );
}

/** Returns the media type of the content, and refuses a file that is not what its name says. */
export async function inspectFile(name: string, content: Buffer): Promise<string> {
  const extension = extname(name).slice(1).toLowerCase();
  if (content.length === 0) throw new AppError(400, 'file_empty');
  if (!ALLOWED.includes(extension)) throw new AppError(415, 'file_type_not_allowed');
  const { fileTypeFromBuffer } = await import('file-type');
  const detected = await fileTypeFromBuffer(content).catch(() => undefined);
  const isText = extension === 'txt' || extension === 'csv';
  if (isText && !detected && !content.includes(0))
    return `text/plain${isUtf8(content) ? '; charset=utf-8' : ''}`;
  const agrees = detected?.ext === (DETECTED_AS.get(extension) ?? extension);
  if (!detected || !agrees) throw new AppError(415, 'file_content_mismatch');
  if (detected.mime.startsWith('image/')) await checkPicture(content);
  return detected.mime;
}
