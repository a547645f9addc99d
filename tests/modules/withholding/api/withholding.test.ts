import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { regularised, withholdingOf } from '@modules/withholding/domain/withholding';
import { useApp } from '@support/app';
import { refusal } from '@support/bookings';
import { addArtist, approvePayslip } from '@support/office';
import { officialPath } from '@support/official-files';

const app = useApp();
const cents = (text: string) => Math.round(Number(text) * 100);
const vectors = (context, name: string) =>
  parse(readFileSync(officialPath(context, `filings/vectors/${name}`)), { columns: true });
const ask = (values) =>
  app.user.create('payrolls/withholding', { year: 2026, situation: 3, birthYear: 1990, ...values });

test('a person has one form waiting at a time, and is led to it', async () => {
  const person = await addArtist(app);
  const { id } = await person.create('tax-forms', {});
  for (const second of [
    person.post('/api/tax-forms', {}),
    app.admin.post('/api/tax-forms', { userId: person.id }),
  ]) {
    const { status, body } = await second;
    expect([status, body.errorCode, body.params.path]).toEqual([
      409,
      'tax_form_waiting',
      `/modules/bills/payrolls/form-145/${id}/edit`,
    ]);
  }
  expect((await app.user2.post('/api/tax-forms', { userId: person.id })).status).not.toBe(409);
  await app.admin.act('tax-forms', id, 'accept');
  await person.create('tax-forms', {});
});

test('every answer of the tax agency’s service is reproduced to the cent', async (context) => {
  const rows = vectors(context, 'irpf-2026.csv');
  expect(rows).toHaveLength(59);
  for (const row of rows) {
    const result = await ask({
      annualGrossCents: cents(row.gross),
      annualContributionsCents: cents(row.contributions),
      situation: Number(row.situation),
      birthYear: Number(row.born),
      children: row.children_born
        .split(' ')
        .filter(Boolean)
        .map((year) => ({ birthYear: Number(year), countedWhole: row.children_share === 'whole' })),
      disability: row.disability.replace('-', '_') || null,
      temporary: row.contract === 'under-a-year',
      ceutaMelilla: Boolean(row.area),
      movedForWork: Boolean(row.moved_for_work),
      housingLoan: Boolean(row.housing_loan),
    });
    expect(result, JSON.stringify(row)).toEqual({
      rate: Number(row.rate),
      annualCents: cents(row.annual),
      baseCents: cents(row.base),
      minimumCents: cents(row.minimum),
    });
  }
});

test('regularising gives the published rates, within the limits of art. 87.5', (context) => {
  for (const row of vectors(context, 'irpf-2026-regularisation.csv')) {
    const earner = (gross, contributions, children = []) => ({
      year: 2026,
      birthYear: 1990,
      situation: row.situation,
      children,
      ascendants: [],
      annualGrossCents: cents(gross),
      annualContributionsCents: cents(contributions),
    });
    const old = withholdingOf(earner(row.old_gross, row.old_contributions));
    const before = {
      rate: Number(row.old_rate),
      annualCents: Math.round(row.old_gross * row.old_rate),
      excessCents: old.baseCents - old.minimumCents,
    };
    const children = row.new_child_aged_3_or_over_counted_whole
      ? [{ birthYear: 2020, countedWhole: true }]
      : [];
    const { rate } = regularised(
      earner(row.new_gross, row.new_contributions, children),
      cents(row.paid_so_far),
      cents(row.withheld_so_far),
      before,
    );
    expect(rate, row.case).toBe(Number(row.new_rate));
  }
});

test('2027 takes the new reduction off the quota', async () => {
  // The quota on 22,000 is 2,365.50 + 24% of 6,120, less 1,054.50: 2,779.80. Less 1,033.58 − 0.2 × 3,996 it is 2,545.42.
  expect(
    await ask({ year: 2027, annualGrossCents: 22_000_00, annualContributionsCents: 1430_00 }),
  ).toMatchObject({ rate: 11.57 });
  expect(
    refusal(
      await app.user.post('/api/payrolls/withholding', {
        year: 2026,
        situation: 1,
        birthYear: 1990,
        annualGrossCents: 1,
        annualContributionsCents: 0,
      }),
    ),
  ).toEqual([400, { situation: 'single_parent_needs_children' }]);
});

test('a member’s form proposes a rate beside theirs, which changes only when an admin applies it', async () => {
  const person = await addArtist(app, { birthday: '1990-05-01' });
  const { id } = await person.create('tax-forms', {});
  expect((await app.editor.get(`/api/tax-forms/${id}`)).status).toBe(404);
  await app.admin.act('tax-forms', id, 'accept');
  // 30,000 with contributions of 6.55% has a quota of 4,922.70.
  expect(await app.admin.act('tax-forms', id, 'forecast', { forecastCents: 30_000_00 })).toMatchObject({
    rateInUse: 2,
    proposedRate: 16.4,
  });
  expect(await app.admin.act('tax-forms', id, 'apply')).toMatchObject({ rateInUse: 16.4 });
});

test('a new form takes over the last one’s forecast unless it has its own, even of nothing', async () => {
  const person = await addArtist(app);
  const accept = async (forecastCents?: number) => {
    const { id } = await person.create('tax-forms', {});
    if (forecastCents !== undefined) await app.admin.act('tax-forms', id, 'forecast', { forecastCents });
    return app.admin.act('tax-forms', id, 'accept');
  };
  await accept(30_000_00);
  expect(await accept()).toMatchObject({ forecastCents: 30_000_00, expectedCents: 30_000_00 });
  expect(await accept(0)).toMatchObject({ forecastCents: 0, expectedCents: 0 });
});

test('the contract of the newest payslip sets the least rate, though an older one was typed later', async () => {
  const person = await addArtist(app, { birthday: '1990-05-01' });
  await approvePayslip(app, person, { date: '2026-10-01', contractType: 'artistic' });
  await approvePayslip(app, person, { date: '2026-03-02', contractType: 'permanent' });
  const { id } = await person.create('tax-forms', {});
  expect(await app.admin.act('tax-forms', id, 'accept')).toMatchObject({ proposedRate: 2 });
});
