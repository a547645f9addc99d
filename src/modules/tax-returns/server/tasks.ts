import type { Day } from '@platform/domain/dates';
import { quarterOf, shiftQuarter } from '@platform/domain/quarters';
import { isInUse } from '@platform/domain/switches';
import { urgencyOn, type Task } from '@platform/domain/task';
import type { Context } from '@platform/server/context';
import { loadSwitchedOff } from '@platform/server/settings/switches';
import { returnsAfter } from '../domain/obligations';
import { periodName, returnPath } from '../domain/tax-return';
import { filedReturns } from '../resource';
import { readDueReturns } from './read-return';

/** The returns of the last quarter that ended which have something to declare, and are not filed or no longer right. */
export async function readTaxTasks(ctx: Context, day: Day): Promise<Task[]> {
  if (!ctx.actor.ability.can('read', filedReturns.name)) return [];
  if (!isInUse(await loadSwitchedOff(ctx), filedReturns.path)) return [];
  const returns = await readDueReturns(ctx, returnsAfter(shiftQuarter(quarterOf(day), -1)));
  return returns
    .filter(({ isFiled, isEmpty, hasDifference }) => (isFiled ? hasDifference : !isEmpty))
    .map((due) => ({
      name: due.isFiled ? 'taxDifference' : 'taxReturn',
      count: 1,
      urgency: urgencyOn(day, due.isFiled ? undefined : due.dueOn, 'soon'),
      dueOn: due.isFiled ? undefined : due.dueOn,
      cents: (!due.isFiled && due.resultCents) || undefined,
      path: returnPath(due),
      text: {
        key: due.isFiled ? 'tax-returns.differenceTask' : 'tax-returns.dueTask',
        params: { form: due.form, period: periodName(due) },
      },
    }));
}
