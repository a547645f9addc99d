import type { Ability } from '@platform/domain/ability';
import { refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import { linksIn, type AnyValues, type Fields, type Link } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '../context';
import { argument, prepared } from '../db/prepared';
import { tableOf, untyped } from '../db/tables';
import { acceptsMediaType } from '../files/file-types';
import { memoise } from '../memoise';
import { linkingFields } from './labels';
import { readScope } from './scope';

const visibleQuery = memoise((ability: Ability) =>
  memoise((target: Resource) =>
    prepared(({ db }) =>
      untyped(db)
        .selectFrom(tableOf(target))
        .select('id')
        .where('id', '=', argument(0))
        .where(readScope(ability, target)),
    ),
  ),
);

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
  const visible = await visibleQuery(ctx.actor.ability)(resourceNamed(field.to))(ctx, id);
  return visible.length > 0 ? undefined : 'unknown_reference';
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
