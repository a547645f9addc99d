import { z } from 'zod';
import { AppError } from '@platform/domain/errors';
import { linksIn, type AnyValues, type Fields } from '@platform/domain/fields';
import { MAX_ID } from '@platform/domain/limits';
import type { BaseContext } from '../context';
import { loadPreview, MAX_PREVIEW_WIDTH } from './previews';

export { resizePicture } from './pictures';

export interface Attachment {
  name: string;
  mediaType: string;
  content: Buffer;
}

export const FILE_PARAMS = z.object({ fileId: z.coerce.number().int().min(1).max(MAX_ID) });
export const PREVIEW_QUERY = z.object({
  width: z.coerce.number().int().min(16).max(MAX_PREVIEW_WIDTH).optional(),
});

const fileNotFound = (): AppError => new AppError(404, 'file_not_found');

/** The file stays only if a record or a setting comes to point at it. */
export async function storeFile(ctx: BaseContext, file: Attachment): Promise<number> {
  const { id } = await ctx.db
    .insertInto('files')
    .values({
      ...file,
      size: file.content.length,
      uploadedById: ctx.actor?.id,
      createdAt: ctx.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Checks no access: take the id from a row that the actor may read. */
export function loadFile(ctx: BaseContext, id: number): Promise<Attachment> {
  return ctx.db
    .selectFrom('files')
    .select(['name', 'mediaType', 'content'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(fileNotFound);
}

/** A file has no access rule of its own: it is read through a record that points at it. */
export async function readLinkedFile(
  ctx: BaseContext,
  fields: Fields,
  record: AnyValues,
  id: number,
  width?: number,
): Promise<Attachment> {
  const field = linksIn(fields, record).find((link) => link.field.kind === 'file' && link.id === id)?.field;
  if (field?.kind !== 'file') throw fileNotFound();
  // A portrait or a logo is only ever shown, and its original may tell where it was taken.
  if (field.accept === 'image') width ??= MAX_PREVIEW_WIDTH;
  const { name, mediaType } = await ctx.db
    .selectFrom('files')
    .select(['name', 'mediaType'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(fileNotFound);
  if (!width || !mediaType.startsWith('image/')) return loadFile(ctx, id);
  return { name: `${name}.webp`, mediaType: 'image/webp', content: await loadPreview(ctx, id, width) };
}
