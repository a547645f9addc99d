import { dayAt, DEFAULT_TIME_ZONE } from '@platform/domain/dates';
import { refuseIfAny } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import type { Resource, Row } from '@platform/domain/resource';
import { checkValues } from '@platform/domain/validation/check-values';
import type { BaseContext, Context } from '../context';
import { behaviourOf } from './behaviour';
import { checkLinks } from './check-links';
import { getRowsUnchecked } from './get-rows';

export async function checkUnique(
  ctx: BaseContext,
  resource: Resource,
  values: AnyValues,
  ownId?: number,
): Promise<void> {
  for (const [name, field] of Object.entries(resource.fields)) {
    if (!('unique' in field) || !field.unique || !values[name]) continue;
    const holders = await getRowsUnchecked(ctx, resource, { [name]: values[name] });
    refuseIfAny(holders.some((holder) => holder.id !== ownId) ? { [name]: 'already_taken' } : {});
  }
}

/** Checks the row that a write would leave, and returns it with what its module adds. */
export async function checkRow(
  ctx: Context,
  resource: Resource,
  next: AnyValues,
  previous?: Row,
): Promise<AnyValues> {
  // The mainland's day is never behind the Canaries', so it refuses no day that has come.
  refuseIfAny(checkValues(resource.fields, next, { previous, today: dayAt(ctx.now, DEFAULT_TIME_ZONE) }));
  await checkLinks(ctx, resource.fields, next, previous);
  const prepared = { ...next, ...(await behaviourOf(resource).prepare?.(ctx, next, previous)) };
  await checkUnique(ctx, resource, prepared, previous?.id);
  return prepared;
}
