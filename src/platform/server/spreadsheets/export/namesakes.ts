import { sql } from 'kysely';
import { linksIn, type AnyValues, type Fields } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import type { Labelled } from '@platform/domain/resource';
import type { Context } from '../../context';
import { readScope } from '../../crud/scope';
import { tableOf, untyped } from '../../db/tables';

/** Among the records that the reader may see, so that the mark tells nothing of the others. */
async function sharedLabels(ctx: Context, resourceName: string): Promise<Set<unknown>> {
  const target = resourceNamed(resourceName);
  const rows = await untyped(ctx.db)
    .selectFrom(tableOf(target))
    .select('label')
    .where(readScope(ctx.actor.ability, target))
    .groupBy('label')
    .having(sql<boolean>`count(*) > 1`)
    .execute();
  return new Set(rows.map(({ label }) => label));
}

/** Where two records have one name, a reference becomes `Ana Pérez (#12)`, which an import can tell apart. */
export function namesakeMarker(ctx: Context, fields: Fields): (records: AnyValues[]) => Promise<void> {
  const shared = new Map<string, Set<unknown>>();
  return async (records) => {
    for (const { field, name, id, holder } of records.flatMap((record) => linksIn(fields, record))) {
      if (field.kind !== 'reference') continue;
      if (!shared.has(field.to)) shared.set(field.to, await sharedLabels(ctx, field.to));
      const { labels = {} } = holder as Labelled;
      if (shared.get(field.to)?.has(labels[name])) labels[name] += ` (#${id})`;
    }
  };
}
