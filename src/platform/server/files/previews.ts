import type { Config } from '../config';
import type { BaseContext } from '../context';
import { memoise } from '../memoise';
import { resizePicture } from './pictures';

export const MAX_PREVIEW_WIDTH = 1600;
/** More than the pages ask for. It bounds what someone who tries every width can make us store. */
const WIDTHS_KEPT = 8;

const previewsUnderWay = memoise((_: Config) => new Map<string, Promise<Buffer>>());

async function loadOriginal(ctx: BaseContext, fileId: number): Promise<Buffer> {
  const query = ctx.db.selectFrom('files').select('content').where('id', '=', fileId);
  return (await query.executeTakeFirstOrThrow()).content;
}

async function loadOrMake(ctx: BaseContext, fileId: number, width: number): Promise<Buffer> {
  const ofFile = ctx.db.selectFrom('previews').where('fileId', '=', fileId);
  const stored = await ofFile.select('content').where('width', '=', width).executeTakeFirst();
  if (stored) return stored.content;
  // Only the widest is made from the original.
  const source =
    width === MAX_PREVIEW_WIDTH
      ? await loadOriginal(ctx, fileId)
      : await loadPreview(ctx, fileId, MAX_PREVIEW_WIDTH);
  const content = await resizePicture(source, width, 'webp');
  if ((await ofFile.select('width').execute()).length < WIDTHS_KEPT)
    await ctx.db
      .insertInto('previews')
      .values({ fileId, width, content })
      .execute()
      // Another instance stored it first, or the disk is full. Neither should stop a read.
      .catch(() => undefined);
  return content;
}

/** A stored picture as WebP, made once however many ask at once. Checks no access; call it outside a transaction. */
export function loadPreview(ctx: BaseContext, fileId: number, width: number): Promise<Buffer> {
  const underWay = previewsUnderWay(ctx.config);
  const key = `${fileId}/${width}`;
  const preview = underWay.get(key) ?? loadOrMake(ctx, fileId, width).finally(() => underWay.delete(key));
  underWay.set(key, preview);
  return preview;
}
