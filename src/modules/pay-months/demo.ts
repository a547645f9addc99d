import { registrations, socialSecurity } from '@modules/registrations';
import { makeFiling } from '@modules/registrations/server';
import { taxForms } from '@modules/withholding';
import { firstDayOf, monthOf, shiftMonth } from '@platform/domain/months';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { create, runAction } from '@platform/server/crud/operations';
import { Demo } from '@platform/server/demo/demo';
import { saveSettings } from '@platform/server/settings/settings';
import { announceClosedMonths } from './server/announce-close';
import { runMonthStep } from './server/close-month';

export const order = 85;

/** The desk is up to date but for the last fortnight, and the months are closed up to the one before last. */
export async function seed(demo: Demo): Promise<void> {
  const admin = await demo.as('admin');
  await saveSettings(admin, socialSecurity, { bureauEmail: 'xestoria@example.org' });
  for (const { id, date } of await getRowsUnchecked(admin, registrations, { status: 'pending' }))
    if (date < demo.day(-8)) await runAction(admin, registrations, id, 'complete', { doneOn: date });
  const ids = (await getRowsUnchecked(admin, registrations, { status: 'pending', kind: 'deregister' }))
    .slice(0, 2)
    .map(({ id }) => id);
  await makeFiling(admin, { kind: 'bureau', ids });
  for (const back of [4, 3]) {
    const ctx = await demo.as('admin', firstDayOf(shiftMonth(monthOf(demo.today), 1 - back)));
    await runMonthStep(ctx, shiftMonth(monthOf(demo.today), -back), 'close');
    // Not after the commit, by when the sample's mail has been thrown away.
    await announceClosedMonths(ctx);
  }

  const { id } = await create(await demo.as('anton', demo.day(-90)), taxForms, {
    children: [{ birthYear: 2019 }],
  });
  await runAction(await demo.as('admin', demo.day(-89)), taxForms, id, 'accept');
  await create(await demo.as('user', demo.day(-1)), taxForms, { movedForWork: true });
}
