import { beforeAll, describe, expect, test } from 'vitest';
import { allResources } from '@platform/domain/registry';
import { useApp } from '@support/app';
import { refusal, setStage } from '@support/bookings';

const homeOf = (client) => client.read('/api/homepage');

/** The totals of the list that a figure links to. */
function totalsBehind(client, path: string) {
  const [page, query] = path.split('?');
  if (page === '/homepage/payments') return client.read(`/api${path}`);
  return client.read(
    `/api/${allResources().find((resource) => resource.path === page).name}/totals?${query}`,
  );
}

describe('a new installation', () => {
  const app = useApp({ accounts: { admin: 'admin' } });

  test('shows its admin the first steps until there is a first document', async () => {
    const done = async () =>
      (await homeOf(app.admin)).firstSteps?.filter((step) => step.done).map(({ name }) => name);
    expect(await done()).toEqual([]);
    const editor = await app.addAccount({ role: 'editor' });
    await app.admin.configure('organisation', { name: 'Beiramar', taxId: 'F99999021', address: 'Rúa 1' });
    expect(await done()).toEqual(['organisation', 'people']);
    expect(await homeOf(editor)).toMatchObject({ firstSteps: null, tasks: [] });
    await app.admin.create('contracts', {
      professionalId: editor.id,
      startDate: '2026-01-01',
      contractType: 'permanent',
    });
    expect(await done()).toBeUndefined();
  });
});

describe('an organisation at work', () => {
  const app = useApp();
  let stage;
  const counts = async (client) =>
    Object.fromEntries((await homeOf(client)).tasks.map(({ name, count }) => [name, count]));

  beforeAll(async () => {
    stage = await setStage(app);
    async function issue(day: string, cents: number, projectId = null) {
      app.setNow(`${day}T10:00:00Z`);
      const lines = [{ description: 'Concerto', quantity: 1, unitPriceCents: cents, vatRate: 21 }];
      const { id } = await app.admin.create('invoices', {
        producerId: stage.producer.id,
        concept: 'Concerto',
        projectId,
        lines,
      });
      return app.admin.act('invoices', id, 'issue');
    }
    const pay = ({ id }, date: string, amountCents: number) =>
      app.admin.act('invoices', id, 'payments', { date, amountCents });
    const tooOld = await issue('2025-10-31', 10_000);
    const corrected = await issue('2025-11-01', 20_000);
    const july = await issue('2026-07-31', 100_000, stage.project.id);
    app.setNow('2026-10-07T10:00:00Z');
    await pay(tooOld, '2025-11-01', 12_100);
    await pay(july, '2026-08-01', 21_000);
    await app.admin.act(
      'invoices',
      (await app.admin.act('invoices', corrected.id, 'correct', { reason: 'Erro' })).id,
      'issue',
    );

    const payslip = {
      professionalId: app.user.id,
      date: '2026-09-30',
      contractType: 'artistic',
      days: 1,
      grossCents: 18_000,
    };
    await app.admin.act('payrolls', (await app.admin.create('payrolls', payslip)).id, 'approve');
    await app.admin.create('payrolls', payslip);

    await stage.confirmed({ date: '2026-10-01' });
    await app.editor.act('routesheets', (await stage.confirmed({ date: '2026-10-09' })).sheet.id, 'publish');
    await stage.confirmed({ date: '2026-10-20' });
    await stage.request();
    await app.addAccount({ status: 'pending' });
  });

  test('sums twelve months by the date of issue, of payment and of the payslip', async () => {
    const { months, totals, outstanding } = (await homeOf(app.admin)).trend;
    const rows = months.map(({ month, invoiced, collected, labour }) => [
      month,
      invoiced.cents,
      collected.cents,
      labour.cents,
    ]);
    expect(rows).toHaveLength(12);
    // One artistic day of 180.00 in group 3 costs 240.03.
    expect(rows.filter(([, ...cents]) => cents.some(Boolean))).toEqual([
      ['2025-11', 24_200, 12_100, 0],
      ['2026-07', 121_000, 0, 0],
      ['2026-08', 0, 21_000, 0],
      ['2026-09', 0, 0, 24_003],
      ['2026-10', -24_200, 0, 0],
    ]);
    expect(totals).toMatchObject({
      invoiced: { cents: 121_000 },
      collected: { cents: 33_100 },
      labour: { cents: 24_003 },
    });
    expect(outstanding.cents).toBe(100_000);
  });

  test('every figure is what the list behind it adds up to', async () => {
    const { trend, tasks } = await homeOf(app.admin);
    for (const { invoiced, collected, labour } of [...trend.months, trend.totals]) {
      expect((await totalsBehind(app.admin, invoiced.path)).totalCents).toBe(invoiced.cents);
      expect((await totalsBehind(app.admin, collected.path)).cents).toBe(collected.cents);
      expect((await totalsBehind(app.admin, labour.path)).companyCostCents).toBe(labour.cents);
    }
    // A tax return or a month is one page, and no list.
    for (const { path, count } of [
      ...tasks.filter(({ name }) => !['taxReturn', 'monthToClose'].includes(name)),
      trend.outstanding,
    ])
      expect((await totalsBehind(app.admin, path)).count, path).toBe(count);
  });

  test('each role gets the tasks that are its own', async () => {
    const office = {
      unregistered: 2,
      deregistrations: 2,
      overdue: 1,
      toRemind: 1,
      requests: 1,
      unpublished: 1,
      unconfirmed: 1,
      unsettled: 1,
    };
    expect(await counts(app.editor)).toEqual(office);
    expect(await counts(app.admin)).toEqual({
      ...office,
      accounts: 1,
      monthToClose: 1,
      unissued: 1,
      unpaid: 1,
      taxReturn: 1,
    });
    expect(await counts(app.user)).toEqual({ toConfirm: 1, toSign: 3, ownDetails: 2 });
    expect(await counts(app.user2)).toEqual({});
    expect(await counts(app.partner)).toEqual({ unregistered: 2, deregistrations: 2, taxReturn: 1 });
    expect(await homeOf(app.partner)).toMatchObject({
      money: null,
      trend: (await homeOf(app.admin)).trend,
    });
  });

  test('the tasks come by urgency and then by deadline, and one record is opened at once', async () => {
    const { tasks } = await homeOf(app.editor);
    // On 7 October. The job of the 1st had to be deregistered within six days.
    expect(tasks.map(({ urgency, name, dueOn }) => [urgency, name, dueOn])).toEqual([
      ['now', 'deregistrations', '2026-10-07'],
      ['now', 'unregistered', '2026-10-09'],
      ['now', 'unconfirmed', '2026-10-09'],
      ['soon', 'unpublished', '2026-10-20'],
      ['soon', 'requests', '2026-11-04'],
      ['soon', 'toRemind', undefined],
      ['later', 'overdue', undefined],
      ['later', 'unsettled', undefined],
    ]);
    const [sheet] = await app.editor.read('/api/routesheets?date=2026-10-20');
    expect(tasks[3]).toMatchObject({
      label: sheet.label,
      workPath: `/modules/production/routesheets/${sheet.id}`,
    });
    expect(tasks[1].workPath).toBe('/modules/bills/social-security');
  });

  test("a member gets their own money and none of the organisation's figures", async () => {
    expect(await homeOf(app.user)).toMatchObject({
      trend: null,
      money: {
        figures: [
          { name: 'owedToMe', cents: 16_461 },
          { name: 'paidToMe', cents: 0 },
        ],
        bookings: [{ label: 'Lúa · 01/10/2026 · Sala Nova', stage: 'not_invoiced' }],
      },
    });
    expect((await homeOf(app.user2)).money).toMatchObject({
      figures: [{ cents: 0 }, { cents: 0 }],
      bookings: [],
    });
    expect((await app.guest.get('/api/homepage')).status).toBe(401);
  });

  test('payments are listed within the scope of their invoices', async () => {
    const amounts = async (client) =>
      (await client.read('/api/homepage/payments')).rows.map(({ amountCents }) => amountCents);
    expect([await amounts(app.partner), await amounts(app.user), await amounts(app.user2)]).toEqual([
      [21_000, 12_100],
      [21_000],
      [],
    ]);
    expect(refusal(await app.admin.get('/api/homepage/payments?from=2026-02-30'))).toEqual([
      400,
      { from: 'invalid_date' },
    ]);
  });
});

describe('what would otherwise be forgotten', () => {
  const app = useApp();
  const taskOf = async (client, wanted: string) =>
    (await homeOf(client)).tasks.find(({ name }) => name === wanted);

  test('a trip approved after its booking was settled is a task until a settlement takes it', async () => {
    const stage = await setStage(app);
    async function approvedTrip({ id }, tollsCents: number) {
      const trip = {
        bookingId: id,
        origin: 'Lugo',
        destination: 'Vigo',
        startDate: '2026-10-01',
        tollsCents,
      };
      return app.admin.act('trips', (await app.user.create('trips', trip)).id, 'approve');
    }
    const { booking } = await stage.confirmed({ date: '2026-10-01' });
    await approvedTrip(booking, 500);
    await approvedTrip((await stage.confirmed({ date: '2026-10-02' })).booking, 700);
    const settlement = await app.admin.create('settlements', { bookingId: booking.id });
    await app.admin.act('settlements', settlement.id, 'approve');
    expect(await taskOf(app.admin, 'lateTrips')).toBeUndefined();

    const late = await approvedTrip(booking, 1_240);
    expect(await taskOf(app.editor, 'lateTrips')).toEqual({
      name: 'lateTrips',
      count: 1,
      cents: 1_240,
      urgency: 'later',
      label: late.label,
      path: '/modules/production/trips?view=leftOut',
      workPath: `/modules/production/trips/${late.id}`,
    });
    for (const reader of [app.admin, app.user])
      expect(await reader.read('/api/trips?view=leftOut')).toMatchObject([{ id: late.id }]);
    await app.admin.create('settlements', {
      concept: 'Peaxes',
      chargeCents: 50_000,
      lines: [{ userId: app.user.id }],
      trips: [{ tripId: late.id }],
    });
    expect(await taskOf(app.admin, 'lateTrips')).toBeUndefined();
  });

  test("the office is asked for its own acknowledgements, and not for anyone else's", async () => {
    for (const { id: userId } of [app.admin, app.user]) {
      await app.admin.create('ppe', {
        userId,
        item: 'Botas',
        equipment: 'footwear',
        deliveredOn: '2026-10-01',
      });
      await app.admin.create('training', { userId, course: 'Lume', topic: 'fire', date: '2026-10-01' });
      await app.admin.create('health-monitoring', { userId, offeredOn: '2026-10-01' });
    }
    for (const name of ['ppeToSign', 'trainingToSign', 'healthOffered']) {
      const tasks = await Promise.all(
        [app.admin, app.user, app.editor].map((client) => taskOf(client, name)),
      );
      expect(
        tasks.map((task) => task?.count),
        name,
      ).toEqual([1, 1, undefined]);
    }
    expect(await taskOf(app.admin, 'healthOffered')).not.toHaveProperty('label');
  });
});
