import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { fold, safeFileName } from '@platform/domain/text';
import { contentDisposition } from '../http/send-attachment';

export interface ZipEntry {
  path: string;
  read: () => Promise<Uint8Array>;
}

/** Even in three-byte letters, a name this long stays under the 255 bytes that file systems allow. */
const NAME_LENGTH = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Gives out paths that stay inside their folder, and that differ even where case and accents do not count. */
export function uniqueZipPaths(): (folder: string, title: string, extension: string) => string {
  const taken = new Set<string>();
  return (folder, title, extension) => {
    const stem = safeFileName([...title].slice(0, NAME_LENGTH).join('')).replace(WINDOWS_DEVICE, '$1_');
    let path = `${folder}/${stem}${extension}`;
    for (let copy = 2; taken.has(fold(path)); copy++) path = `${folder}/${stem} (${copy})${extension}`;
    taken.add(fold(path));
    return path;
  };
}

/** One file in memory at a time. Nothing is deflated: pictures, PDFs and recordings are compressed already. */
async function* zipChunks(entries: readonly ZipEntry[], modified: Date): AsyncGenerator<Uint8Array> {
  const { Zip, ZipPassThrough } = await import('fflate');
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, read } of entries) {
    // SQLite returns without a turn of the event loop, so other requests get theirs here.
    await setImmediate();
    const file = Object.assign(new ZipPassThrough(path), { mtime: modified });
    zip.add(file);
    file.push(await read(), true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

/** Each entry is read only when the client is ready for it, and none once the client has gone. */
export const zipStream = (entries: readonly ZipEntry[], modified: Date): Readable =>
  Readable.from(zipChunks(entries, modified), { objectMode: false });

export const sendZip = (reply: FastifyReply, { name, zip }: { name: string; zip: Readable }): FastifyReply =>
  reply.type('application/zip').header('content-disposition', contentDisposition(name)).send(zip);
