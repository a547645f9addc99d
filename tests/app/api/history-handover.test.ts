import { expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();

test("a record that changes hands does not show its new reader the previous one's values", async () => {
  await app.admin.update('users', app.user.id, { dni: '12345678Z' });
  const { id } = await app.admin.create('contracts', {
    professionalId: app.user.id,
    startDate: '2026-10-20',
    contractType: 'artistic',
    grossCents: 77_701,
  });
  const historyOf = (account) => account.read(`/api/contracts/${id}/history`);
  await app.admin.update('contracts', id, { grossCents: 77_702 });
  expect((await historyOf(app.user)).map(({ action }) => action)).toEqual(['update', 'create']);

  await app.admin.update('contracts', id, { professionalId: app.user2.id, grossCents: 50_000 });
  await app.admin.update('contracts', id, { grossCents: 60_000 });
  const seen = await historyOf(app.user2);
  expect(seen.map(({ changes }) => changes.grossCents)).toEqual([
    [50_000, 60_000],
    [null, 50_000],
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/12345678Z|7770\d|"user"/);

  const whole = await historyOf(app.admin);
  expect(whole).toHaveLength(4);
  expect(whole[1].changes.professionalTaxId).toEqual(['12345678Z', null]);
});
