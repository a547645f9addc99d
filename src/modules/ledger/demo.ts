import { advances } from '@modules/advances';
import { create } from '@platform/server/crud/operations';
import { Demo } from '@platform/server/demo/demo';
import { entries } from './resources/entries';
import { openingBalances } from './resources/opening-balances';

export const order = 58;

export async function seed(demo: Demo): Promise<void> {
  const date = demo.day(-380);
  const ctx = await demo.as('admin', date);
  await create(ctx, openingBalances, { date, account: '572', debitCents: 6_000_00 });
  await create(ctx, openingBalances, { date, account: '112', creditCents: 6_000_00 });
  for (const username of ['user', 'user2', 'anton', 'iria'])
    await create(ctx, advances, {
      userId: await demo.userId(username),
      date,
      kind: 'capital',
      amountCents: 300_00,
    });
  const recent = await demo.as('admin');
  await create(recent, advances, {
    userId: await demo.userId('user'),
    date: demo.day(-30),
    kind: 'fee',
    amountCents: 15_00,
  });
  await create(recent, advances, {
    userId: await demo.userId('anton'),
    date: demo.day(-35),
    amountCents: 200_00,
    note: 'Arranxo da gaita',
  });
  await create(recent, entries, {
    date: demo.day(-100),
    concept: 'Amortización do equipo de son',
    lines: [
      { account: '681', debitCents: 250_00 },
      { account: '281', creditCents: 250_00 },
    ],
  });
}
