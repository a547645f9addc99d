import { extname } from 'node:path';
import type { Readable } from 'node:stream';
import { projects } from '@modules/projects';
import { formatDay, type Day } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import type { Row } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { getRow, getRows } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { loadFile } from '@platform/server/files/files';
import { uniqueZipPaths, zipStream, type ZipEntry } from '@platform/server/files/zip';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { material } from '../resource';

type Piece = Row<typeof material>;

/** The browser holds a download in memory until it is whole. */
const MAX_KIT_MB = 500;

/** Rights last through the whole of their last day. */
export const hasExpired = ({ rightsExpireOn }: Pick<Piece, 'rightsExpireOn'>, day: Day): boolean =>
  rightsExpireOn !== null && rightsExpireOn < day;

/** A folder for each type of material whose rights are current, and an index with the credits, links and texts. */
export async function pressKit(ctx: Context, projectId: number): Promise<{ name: string; zip: Readable }> {
  const project = await getRow(ctx, projects, projectId);
  const day = await today(ctx);
  const all = await getRows(ctx, material, { projectId });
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
  const pathFor = uniqueZipPaths();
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
    zip: zipStream(entries, ctx.now),
  };
}
