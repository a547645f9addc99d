import fc from 'fast-check';
import { expect, test } from 'vitest';
import { announceClosedMonths } from '@modules/pay-months/server/announce-close';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { pdfText } from '@support/files';
import { inboxOf } from '@support/jobs';
import { addArtist, approvePayslip, xmlReader } from '@support/office';

const { app, books } = useFreshBooks();
const job = (person, day: number, grossCents: number, month = '2026-08') =>
  approvePayslip(app, person, {
    date: `${month}-${String(day).padStart(2, '0')}`,
    grossCents,
    concept: `Job ${day}`,
  });
const pay = ({ id }, paidOn = '2026-09-05') => app.admin.act('payrolls', id, 'pay', { paidOn });
const step = (month: string, name: string) => app.admin.post(`/api/pay-months/${month}/${name}`);
const adjustments = () => app.admin.read('/api/payrolls?isAdjustment=true');
const monthlyText = async (person) =>
  (await pdfText((await person.get(`/api/users/${person.id}/payslips/2026-08`)).bytes)).replace(/\s+/g, ' ');

async function twelveJobs() {
  const person = await addArtist(app, { name: 'Ana' });
  const jobs = [];
  for (let day = 1; day <= 12; day++) jobs.push(await job(person, day, 264_34));
  return { person, jobs };
}

test('twelve jobs are one monthly payslip and one transfer, and the month closes once', async () => {
  const { person, jobs } = await twelveJobs();
  await pay(jobs[0]);
  const file = await app.admin.create('transfers', {
    executionDate: '2026-10-07',
    lines: jobs.slice(1).map(({ id }) => ({ payrollId: id })),
  });
  // Each pays 264.34 less 17.31 of contributions and 5.29 withheld.
  expect(xmlReader((await app.admin.get(`/api/transfers/${file.id}/xml`)).bytes)('InstdAmt')).toEqual([
    '2659.14',
  ]);
  expect((await step('2026-08', 'close')).body).toMatchObject({
    totals: { grossCents: 3172_08, irpfCents: 63_48 },
    people: [{ days: 12, adjustmentCents: null }],
  });
  expect((await inboxOf(person))[0].subject).toBe('Tu nómina de 08/2026');
  const text = await monthlyText(person);
  expect(text).toMatch(/comunes 4,7 ?% de 3\.172,08.*IRPF retenido 2 ?% de 3\.172,08/);
  expect(text).toMatch(/Job 12.*3\.172,08.*2\.900,88.*Anticipo del 05\/09\/2026.*2\.659,14/);
  expect(await person.read(`/api/users/${person.id}/pay-year`)).toMatchObject({
    months: [{ month: '2026-08', netCents: 2900_88 }],
  });
  expect((await app.user.get(`/api/users/${person.id}/payslips/2026-08`)).status).toBe(404);
  expect((await app.editor.get('/api/pay-months/2026-08')).status).toBe(403);

  expect(refusal(await step('2026-08', 'close'))).toEqual([409, 'month_closed_already']);
  await app.admin.act('payrolls', jobs[0].id, 'unpay');
  expect(refusal(await app.admin.post(`/api/payrolls/${jobs[0].id}/void`, { reason: 'x' }))).toEqual([
    409,
    'month_closed',
  ]);
});

test.each([0, 4_10, -4_10])(
  'the bureau’s payslip, with a net %i apart, takes the place of ours and leaves only that',
  async (difference) => {
    const { person, jobs } = await twelveJobs();
    for (const each of jobs) await pay(each);
    const sheet =
      `Fecha;Profesional;Bruto;Neto;Coste de empresa\n31/08/2026;Ana;3172,08;${(2900_88 + difference) / 100};4229,88`.replace(
        /(\d)\.(\d)/,
        '$1,$2',
      );
    await app.admin.postFile('/api/payrolls/import', 'agosto.csv', sheet);
    const [{ id }] = await app.admin.read('/api/payrolls?status=draft');
    expect(await app.admin.read(`/api/payrolls/${id}/warnings`)).toContainEqual({
      code: 'payslip_replaces_ours',
      params: { number: 12 },
    });
    await app.admin.act('payrolls', id, 'approve');
    expect((await app.admin.read(`/api/payrolls/${id}/comparison`)).lines[4]).toEqual({
      name: 'netCents',
      oursCents: 2900_88,
      theirsCents: 2900_88 + difference,
    });
    expect(await books.owedTo(person)).toBe(difference);
    expect((await app.admin.read('/api/pay-months/2026-08')).totals.unpaidCents).toBe(
      Math.max(0, difference),
    );
    expect(
      (await app.admin.read('/api/transfers/payable')).payslips.map(
        (each) => each.amountCents - each.debtCents,
      ),
    ).toEqual(difference > 0 ? [difference] : []);
    expect((await app.admin.read('/api/quarter?year=2026&quarter=3')).people).toMatchObject([
      { grossCents: 3172_08 },
    ]);
    expect((await books.balances())[640]).toBe(3172_08);
  },
);

test('jobs that pass the maximum base together contribute on it, and the excess returns to whoever bore it', async () => {
  const person = await addArtist(app);
  for (let day = 1; day <= 16; day++) await job(person, day, 340_00);
  await step('2026-08', 'approve');
  // The last job keeps 1.20 of its 340.00: the worker pays 0.08 for 22.27, and the employer 0.40 for 113.39.
  // Solidarity on the 338.80 above the maximum is 0.64 and 3.25.
  expect(await adjustments()).toMatchObject([
    { grossCents: 0, workerContributionsCents: -21_55, employerContributionsCents: -109_74, netCents: 21_55 },
  ]);
  // The monthly payslip states the base that is left: the maximum, and not the 5,440.00 of the jobs.
  expect(await monthlyText(person)).toMatch(/comunes 4,7 ?% de 5\.101,20.*[Ss]olidaridad 0,19 ?% de 338,80/);

  const sharer = await addArtist(app);
  for (let day = 1; day <= 16; day++)
    await approvePayslip(app, sharer, {
      date: `2026-08-${10 + day}`,
      grossCents: null,
      budgetCents: 453_39,
      concept: `Job ${day}`,
    });
  await step('2026-08', 'approve');
  await step('2026-08', 'approve');
  // The last share of 453.39 is a gross of 448.69, with 0.40 on its base and 4.30 of solidarity on the other 447.49.
  expect(
    (await adjustments()).map(({ grossCents, companyCostCents }) => [grossCents, companyCostCents]),
  ).toEqual([
    [108_69, 0],
    [0, -109_74],
  ]);
});

test('January on provisional rates gets a difference when the order comes, and no approved figure changes', async () => {
  app.setNow('2027-03-20T10:00:00Z');
  const person = await addArtist(app);
  const january = await pay(await job(person, 15, 800_00, '2027-01'), '2027-02-01');
  expect(january).toMatchObject({ netCents: 755_87, breakdown: { notices: ['rates_provisional'] } });
  await step('2027-01', 'close');
  const [table] = (await app.admin.read('/api/payrolls/terms')).tables;
  await app.admin.create('rate-tables', { ...table, source: 'Orden de 2027', band2BaseCents: 448_00 });
  expect((await app.admin.read('/api/pay-months/2027-02')).earlierToAdjust).toEqual(['2027-01']);
  expect((await step('2027-02', 'close')).body.earlierToAdjust).toEqual([]);
  expect((await inboxOf(person))[0]).toMatchObject({ subject: 'Se ha ajustado tu nómina de 01/2027' });
  // 6.57% of 448.00 is 29.44, against 28.13 on 428.00.
  expect(await books.owedTo(person)).toBe(-1_31);
  expect(await app.admin.read(`/api/payrolls/${january.id}`)).toEqual(january);
});

test('admins are asked to close last month, and one that they reopen', async () => {
  const asked = async (reader = app.admin) =>
    (await reader.read('/api/homepage')).tasks
      .filter(({ name }) => name === 'monthToClose')
      .map(({ path }) => path.slice(-7));
  const person = await addArtist(app);
  for (const month of ['2026-07', '2026-08', '2026-09']) await job(person, 3, 180_00, month);
  expect([await asked(), await asked(app.editor)]).toEqual([['2026-09'], []]);
  for (const month of ['2026-07', '2026-08', '2026-09']) await step(month, 'close');
  expect(await asked()).toEqual([]);
  await step('2026-08', 'reopen');
  expect(await asked()).toEqual(['2026-08']);
});

test('compensation is a line of its own once it is chosen, and a day under the minimum wage is warned of', async () => {
  const person = await addArtist(app);
  expect((await job(person, 3, 57_81)).breakdown.notices).toContain('below_minimum_wage');
  await job(person, 20, 365_00);
  await app.admin.configure('pay', { severanceFrom: '2026-08-10' });
  await step('2026-08', 'approve');
  expect(await adjustments()).toMatchObject([{ severanceCents: 12_00, netCents: 11_76 }]);
  expect((await books.balances())[641]).toBe(12_00);
});

test('however jobs are split, paid, voided or replaced by the bureau’s figures, the net is paid exactly once', async () => {
  const ACTION = fc.tuple(
    fc.constantFrom('job', 'job', 'pay', 'pay', 'unpay', 'void', 'bureau', 'adjust'),
    fc.nat(20),
    fc.integer({ min: 100_00, max: 2500_00 }),
  );
  for (const actions of fc.sample(fc.array(ACTION, { minLength: 12, maxLength: 16 }), {
    seed: 15,
    numRuns: 12,
    unbiased: true,
  })) {
    const person = await addArtist(app);
    const own = (query = '') => app.admin.read(`/api/payrolls?professionalId=${person.id}&_sort=id${query}`);
    for (const [index, [action, pick, cents]] of actions.entries()) {
      const rows = await own();
      if (action === 'job') await job(person, index + 1, cents);
      else if (action === 'adjust') await step('2026-08', 'approve');
      else if (action === 'bureau')
        await approvePayslip(app, person, {
          date: '2026-08-31',
          grossCents: cents,
          netCents: cents - 20_00,
          companyCostCents: cents,
        });
      else if (rows.length > 0) {
        const input = { pay: { paidOn: '2026-09-05' }, void: { reason: 'x' } }[action];
        expect(
          (await app.admin.post(`/api/payrolls/${rows[pick % rows.length].id}/${action}`, input)).status,
        ).toBeLessThan(500);
      }
    }
    for (const payslip of await own('&status=approved')) await pay(payslip);
    const { sent } = await app.services.db
      .selectFrom('journal')
      .select((row) => row.fn.sum('cents').as('sent'))
      .where('purpose', '=', 'bank')
      .where('path', 'in', [
        ...(await own()).map(({ id }) => `/modules/bills/payrolls/${id}`),
        ...(await app.admin.read(`/api/advances?userId=${person.id}`)).map(
          ({ id }) => `/modules/bills/members/advances/${id}`,
        ),
        '',
      ])
      .executeTakeFirst();
    const net = (await own('&status=paid')).reduce((total, { netCents }) => total + netCents, 0);
    const balance = await books.owedTo(person);
    expect(balance - Number(sent ?? 0)).toBe(net);
    expect(balance).toBeLessThanOrEqual(0);
  }
});

test('a month of many people is approved whole, and each hears once of its close, even after a crash', async () => {
  const people = [];
  for (let index = 0; index < 51; index += 1) {
    people.push(await addArtist(app, { name: `Socia ${index}` }));
    const draft = { date: '2026-08-03', contractType: 'artistic', days: 1, grossCents: 100_00 };
    await app.admin.create('payrolls', { ...draft, professionalId: people[index].id });
  }
  expect((await step('2026-08', 'approve')).body).toMatchObject({
    drafts: 0,
    totals: { grossCents: 5100_00 },
  });
  await step('2026-08', 'close');
  const told = async (person) =>
    (await inboxOf(person)).filter(({ subject }) => subject === 'Tu nómina de 08/2026').length;
  const some = [people[0], people[49], people[50]];
  expect(await Promise.all(some.map(told))).toEqual([1, 1, 1]);

  // As a crash after the first fifty would leave the mark. Two instances then find it.
  await app.services.db.updateTable('closed_months').set({ toldUpToId: people[49].id }).execute();
  await Promise.all([announceClosedMonths(app.ctx()), announceClosedMonths(app.ctx())]);
  expect(await Promise.all(some.map(told))).toEqual([1, 1, 2]);
});

test('many people are adjusted once each, though two admins close and approve the month at once', async () => {
  for (let index = 0; index < 27; index += 1) await job(await addArtist(app), 20, 365_00);
  await app.admin.configure('pay', { severanceFrom: '2026-08-01' });
  const answers = await Promise.all(['close', 'approve', 'close'].map((name) => step('2026-08', name)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
  expect(await app.admin.read('/api/payrolls/totals?isAdjustment=true')).toMatchObject({ count: 27 });
  expect((await books.balances())[641]).toBe(27 * 12_00);
});
