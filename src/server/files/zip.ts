import { Readable } from 'node:stream';

export interface ZipEntry {
  path: string;
  read: () => Promise<Uint8Array>;
}

async function* zipChunks(entries: ZipEntry[], modified: Date): AsyncGenerator<Uint8Array> {
  const { Zip, ZipPassThrough } = await import('fflate');
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, read } of entries) {
    const file = Object.assign(new ZipPassThrough(path), { mtime: modified });
    zip.add(file);
    file.push(await read(), true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

/** One file in memory at a time. Nothing is deflated: pictures, PDFs and recordings are compressed already. */
export const zipStream = (entries: ZipEntry[], modified: Date): Readable =>
  Readable.from(zipChunks(entries, modified), { objectMode: false });
