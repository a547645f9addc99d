import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { formatDay, type Day } from '@domain/dates';
import { conflict } from '@domain/errors';
import type { Row } from '@domain/resource';
import { projects } from '@domain/resources/projects/projects';
import { material } from '@domain/resources/promotion/material';
import { fold, safeFileName } from '@domain/text';
import { fieldLabel, optionLabel } from '@domain/texts';
import type { Context } from '@server/context';
import { findRow, findRows } from '@server/crud/load-rows';
import { isOneOf } from '@server/crud/scope';
import { loadFile } from '@server/files/files';
import { today } from '@server/settings/settings';
import { translator } from '@server/texts';

type Piece = Row<typeof material>;

interface ZipEntry {
  path: string;
  read: () => Promise<Uint8Array>;
}

/** The browser holds a download in memory until it is whole. */
const MAX_KIT_MB = 500;
/** Even in three-byte letters, a name this long stays under the 255 bytes that file systems allow. */
const NAME_LENGTH = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Rights last through the whole of their last day. */
export const hasExpired = ({ rightsExpireOn }: Pick<Piece, 'rightsExpireOn'>, day: Day): boolean =>
  rightsExpireOn !== null && rightsExpireOn < day;

/** Gives out paths that stay inside their folder, and that differ even where case and accents do not count. */
function pathGiver(): (folder: string, title: string, extension: string) => string {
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

/** A folder for each type of material whose rights are current, and an index with the credits, links and texts. */
export async function pressKit(ctx: Context, projectId: number): Promise<{ name: string; zip: Readable }> {
  const project = await findRow(ctx, projects, projectId);
  const day = await today(ctx);
  const all = await findRows(ctx, material, { projectId });
  const pieces = material.fields.materialType.options.flatMap((type) =>
    all.filter((piece) => piece.materialType === type && !hasExpired(piece, day)),
  );
  if (pieces.length === 0) throw conflict('press_kit_empty');

  const fileIds = pieces.flatMap(({ fileId }) => fileId ?? []);
  const files = await ctx.db
    .selectFrom('files')
    .select(['id', 'name', 'size'])
    .where(isOneOf('id', fileIds))
    .execute();
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_KIT_MB * 1024 * 1024)
    throw conflict('press_kit_too_large', { max: MAX_KIT_MB });

  const t = translator(ctx.locale);
  const line = (field: string, value: string | null | undefined): string[] =>
    value ? [`${fieldLabel(t, material.name, field)}: ${value}`] : [];
  const pathFor = pathGiver();
  const entries: ZipEntry[] = [];
  const index = [`${t('material.pressKit.title')} · ${project.name} · ${formatDay(day)}`];
  for (const piece of pieces) {
    const type = optionLabel(t, material.name, 'materialType', piece.materialType);
    const file = files.find(({ id }) => id === piece.fileId);
    const path = file && pathFor(type, piece.title, extname(file.name).toLowerCase());
    if (file && path) entries.push({ path, read: async () => (await loadFile(ctx, file.id)).content });
    index.push(
      '',
      `${piece.title} (${type})`,
      ...line('fileId', path),
      ...line('link', piece.link),
      ...line('credit', piece.credit),
      ...line('rightsExpireOn', piece.rightsExpireOn && formatDay(piece.rightsExpireOn)),
      ...(piece.text?.split(/\r?\n/) ?? []),
    );
  }
  // The byte order mark and the line ends are for Windows' Notepad.
  const indexText = Buffer.from(`\ufeff${index.join('\r\n')}\r\n`);
  entries.unshift({ path: `${t('material.pressKit.index')}.txt`, read: async () => indexText });

  return {
    name: `${t('material.pressKit.title')} ${project.name} ${day}.zip`,
    zip: Readable.from(zipChunks(entries, ctx.now), { objectMode: false }),
  };
}
