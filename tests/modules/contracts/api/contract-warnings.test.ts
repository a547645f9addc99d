import { expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();
const draft = (professionalId: number, values = {}) =>
  app.admin.create('contracts', {
    professionalId,
    startDate: '2026-10-20',
    contractType: 'member',
    ...values,
  });
const warningsOf = ({ id }) => app.admin.read(`/api/contracts/${id}/warnings`);

test('a draft names the text that its PDF cannot print', async () => {
  const contract = await draft(app.user.id, { jobCategory: '★ 東京' });
  expect(JSON.stringify(await warningsOf(contract))).toMatch(/東.*京/);
  await app.admin.update('contracts', contract.id, { jobCategory: '★ Voz' });
  expect(await warningsOf(contract)).toEqual([]);
});

test('the overlaps that are not listed are counted', async () => {
  for (let made = 0; made < 7; made++) await draft(app.user2.id);
  const warnings = await warningsOf(await draft(app.user2.id));
  expect(warnings.slice(5)).toEqual([{ code: 'more_overlaps', params: { more: 2 } }]);
});
