import type { BaseContext } from '@platform/server/context';
import { isOneOf } from '@platform/server/crud/scope';

/** Which of these rows' files are pictures, without reading their content. */
export async function loadPictureIds(
  ctx: BaseContext,
  rows: { fileId: number | null }[],
): Promise<Set<number>> {
  const ids = rows.flatMap(({ fileId }) => fileId ?? []);
  const pictures = await ctx.db
    .selectFrom('files')
    .select('id')
    .where(isOneOf('id', ids))
    .where('mediaType', 'like', 'image/%')
    .execute();
  return new Set(pictures.map(({ id }) => id));
}
