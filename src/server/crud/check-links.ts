import { refuseIfAny, type FieldErrors } from '@domain/errors';
import { linksIn, type AnyValues, type Fields, type Link } from '@domain/fields';
import { resourceNamed } from '@domain/resources';
import type { Context } from '../context';
import { tableOf, untyped } from '../db/tables';
import { acceptsMediaType } from '../files/file-types';
import { linkingFields } from './labels';
import { readScope } from './scope';

async function problemWith(ctx: Context, { field, id }: Link): Promise<string | undefined> {
  if (field.kind === 'file') {
    const file = await ctx.db
      .selectFrom('files')
      .select('mediaType')
      .where('id', '=', id)
      .where('uploadedById', '=', ctx.actor.id)
      .executeTakeFirst();
    if (!file) return 'file_not_found';
    return acceptsMediaType(field.accept, file.mediaType) ? undefined : 'file_type_not_allowed';
  }
  const target = resourceNamed(field.to);
  const visible = await untyped(ctx.db)
    .selectFrom(tableOf(target))
    .select('id')
    .where('id', '=', id)
    .where(readScope(ctx.actor.ability, target))
    .executeTakeFirst();
  return visible ? undefined : 'unknown_reference';
}

/** A record may point only at what the actor can read or has uploaded, or at what it pointed at already. */
export async function checkLinks(
  ctx: Context,
  fields: Fields,
  values: AnyValues,
  previous: AnyValues = {},
): Promise<void> {
  const keyOf = ({ name, id }: Link): string => `${name}/${id}`;
  const kept = new Set(linksIn(linkingFields(fields), previous).map(keyOf));
  const errors: FieldErrors = {};
  for (const link of linksIn(linkingFields(fields), values)) {
    const problem = kept.has(keyOf(link)) ? undefined : await problemWith(ctx, link);
    if (problem) errors[link.path] = problem;
  }
  refuseIfAny(errors);
}
