import { beforeEach, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { addArtist } from '@support/office';

const app = useApp();
const OCTOBER = ['2026-10-25', '2026-10-31'];
const NOVEMBER = ['2026-11-01', '2026-11-05'];
let professionalId;

const draft = ([periodStart, periodEnd], more = {}) =>
  app.admin.create('payrolls', {
    professionalId,
    contractType: 'fixed_term',
    date: periodEnd,
    periodStart,
    periodEnd,
    grossCents: 600_00,
    ...more,
  });
const approved = async (period) => app.admin.act('payrolls', (await draft(period)).id, 'approve');
const hire = (startDate, endDate) =>
  app.admin.create('contracts', {
    professionalId,
    contractType: 'fixed_term',
    startDate,
    endDate,
    temporaryReason: 'Festival',
  });
const surcharges = async () =>
  (
    await app.admin.read(`/api/payrolls?professionalId=${professionalId}&status_ne=voided&_sort=periodEnd`)
  ).map(
    ({ breakdown }) =>
      breakdown.contributions.find(({ concept }) => concept === 'surcharge')?.employerCents ?? 0,
  );

beforeEach(async () => {
  professionalId = (await addArtist(app)).id;
});

test('a contract across two months bears it at its end', async () => {
  await hire('2026-10-25', '2026-11-05');
  await approved(OCTOBER);
  await approved(NOVEMBER);
  expect(await surcharges()).toEqual([0, 33_62]);
});

test('with no contract it moves to the last draft, and back when that is deleted', async () => {
  await draft(OCTOBER, { concept: 'October' });
  const last = await draft(NOVEMBER, { concept: 'November' });
  expect(await surcharges()).toEqual([0, 33_62]);
  await app.admin.delete(`/api/payrolls/${last.id}`);
  expect(await surcharges()).toEqual([33_62]);
});

test('it is not charged again once an approved payslip has borne it, nor lost when that is replaced', async () => {
  const first = await approved(OCTOBER);
  await approved(NOVEMBER);
  expect(await surcharges()).toEqual([33_62, 0]);
  await app.admin.act('payrolls', first.id, 'void', { reason: 'Wrong rate' });
  await app.admin.act('payrolls', first.id, 'replace');
  expect(await surcharges()).toEqual([33_62, 0]);
});

test('two contracts in a row bear one each, and so do jobs with a gap', async () => {
  await hire(...OCTOBER);
  await hire(...NOVEMBER);
  for (const period of [OCTOBER, NOVEMBER, ['2026-11-10', '2026-11-11'], ['2026-11-13', '2026-11-14']])
    await draft(period);
  expect(await surcharges()).toEqual([33_62, 33_62, 33_62, 33_62]);
});

test('a job of 30 days bears none, though each payslip is shorter', async () => {
  await draft(['2026-10-17', '2026-10-31']);
  await draft(['2026-11-01', '2026-11-15']);
  expect(await surcharges()).toEqual([0, 0]);
});

test('two settlements under one contract bear it once', async () => {
  await hire('2026-10-01', '2026-10-05');
  for (const date of ['2026-10-01', '2026-10-04']) {
    const lines = [{ userId: professionalId, contractType: 'fixed_term' }];
    const { id } = await app.admin.create('settlements', { date, concept: date, chargeCents: 500_00, lines });
    await app.admin.act('settlements', id, 'approve');
  }
  expect(await surcharges()).toEqual([33_62, 0]);
});
