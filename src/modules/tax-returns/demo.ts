import { addDays } from '@platform/domain/dates';
import { periodOf, quarterOf, shiftQuarter } from '@platform/domain/quarters';
import { create } from '@platform/server/crud/operations';
import { Demo } from '@platform/server/demo/demo';
import { filedReturns } from './resource';

export const order = 90;

/** The quarter before the last is filed, so the last one is still to do. */
export async function seed(demo: Demo): Promise<void> {
  const quarter = shiftQuarter(quarterOf(demo.today), -2);
  const filedOn = addDays(periodOf(quarter).to, 15);
  for (const form of ['303', '111'])
    await create(await demo.as('admin', filedOn), filedReturns, {
      form,
      ...quarter,
      filedOn,
      receiptNumber: `${form}0000000001`,
    });
}
