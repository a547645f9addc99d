import { beforeAll, describe, expect, test } from 'vitest';
import { translator } from '@platform/server/texts';
import { useApp } from '@support/app';
import { addArtist, approvePayslip, openOffice, xmlReader } from '@support/office';
import { DAY, refusal } from '@support/payroll';
import { doneBooking } from '@support/settlements';

const app = useApp();
const ENGLISH = { 'accept-language': 'en-GB' };
const PAID_ON = '2026-10-05';

beforeAll(() => openOffice(app));

const warnings = async (resource, id, reader = app.admin) =>
  (await reader.get(`/api/${resource}/${id}/warnings`, ENGLISH)).body;
const codes = async (resource, id, reader?) => (await warnings(resource, id, reader)).map(({ code }) => code);
const worded = async (resource, id) =>
  (await warnings(resource, id)).map(({ code, params }) =>
    translator('gb')(`warnings.${code}`, { replace: params }),
  );
const file = (...lines) => app.admin.post('/api/transfers', { executionDate: '2026-10-07', lines });
const offered = async (id) =>
  (await app.admin.read('/api/transfers/payable')).payslips.find((payslip) => payslip.id === id);

/** With no commission, a charge of 240.03 nets one artist 164.61, and one of 942.75 nets 755.96. */
const settle = (people, values = {}) =>
  app.admin.create('settlements', {
    ...{ concept: 'Concert', date: DAY, commissionRate: 0, minimumCommissionCents: 0 },
    chargeCents: 240_03 * people.length,
    lines: people.map(({ id }) => ({ userId: id })),
    ...values,
  });
const approve = ({ id }) => app.admin.act('settlements', id, 'approve');
const cancel = (resource, { id }) => app.admin.act(resource, id, 'void', { reason: 'Wrong' });

async function payAndVoid(resource, record, paidOn = PAID_ON) {
  await app.admin.act(resource, record.id, 'pay', { paidOn });
  await app.admin.act(resource, record.id, 'unpay');
  return cancel(resource, record);
}

async function replace({ id }, changes = {}) {
  return app.admin.update('settlements', (await app.admin.act('settlements', id, 'replace')).id, changes);
}

describe('correcting a paid settlement', () => {
  test('says everywhere what was paid, and transfers only the difference', async () => {
    const uxia = await addArtist(app, { name: 'Uxía' });
    const first = await approve(await settle([uxia]));
    const sent = (await file({ payrollId: first.lines[0].payrollId })).body;
    await app.admin.act('transfers', sent.id, 'pay', { paidOn: PAID_ON });
    await app.admin.act('settlements', first.id, 'unpay');
    await app.admin.act('transfers', sent.id, 'withdraw');
    await cancel('settlements', first);

    const second = await replace(first, { chargeCents: 942_75 });
    const told = [
      expect.stringMatching(/^Uxía.* was paid €164.61 on 05\/10\/2026.* only €591.35 is left to pay/),
    ];
    expect(await worded('settlements', second.id)).toEqual(told);
    const [{ payrollId }] = (await approve(second)).lines;
    expect(await worded('settlements', second.id)).toEqual(told);
    expect(await worded('payrolls', payrollId)).toEqual(told);
    expect((await offered(payrollId)).earlierPayment).toMatchObject({ paidCents: 164_61, paidOn: PAID_ON });
    expect(refusal(await file({ payrollId }))).toEqual([
      400,
      { 'lines.0.payrollId': 'transfer_paid_before' },
    ]);

    const rest = (await file({ payrollId, pays: 'difference' })).body;
    expect(rest).toMatchObject({
      totalCents: 591_35,
      lines: [{ earlierPaidCents: 164_61, earlierPaidOn: PAID_ON }],
    });
    expect(xmlReader((await app.admin.get(`/api/transfers/${rest.id}/xml`)).bytes)('InstdAmt')).toEqual([
      '591.35',
    ]);
    expect(await worded('transfers', rest.id)).toEqual([
      expect.stringMatching(/€164.61 on 05\/10\/2026.* difference/),
    ]);
    await app.admin.act('transfers', rest.id, 'pay');
    expect([...(await codes('settlements', second.id)), ...(await codes('payrolls', payrollId))]).toEqual([]);

    // The two payments add up to the second net, which is what a third correction starts from.
    await app.admin.act('settlements', second.id, 'unpay');
    await app.admin.act('transfers', rest.id, 'withdraw');
    const third = await replace(await cancel('settlements', second), { chargeCents: 240_03 });
    expect(await warnings('settlements', third.id)).toMatchObject([
      { code: 'paid_before_more', params: { paid: '€755.96', difference: '€591.35' } },
    ]);
  });

  test('sends the whole net again only when told to, and remembers through a replacement that was never paid', async () => {
    const first = await payAndVoid('settlements', await approve(await settle([await addArtist(app)])));
    const second = await cancel('settlements', await approve(await replace(first)));
    const [{ payrollId }] = (await approve(await replace(second))).lines;
    expect(await codes('payrolls', payrollId)).toEqual(['paid_before_same']);
    expect(refusal(await file({ payrollId, pays: 'difference' }))).toEqual([
      400,
      { 'lines.0.payrollId': 'transfer_nothing_to_pay' },
    ]);
    const again = (await file({ payrollId, pays: 'in_full' })).body;
    expect(again.totalCents).toBe(164_61);
    expect(await codes('transfers', again.id)).toEqual(['transfer_pays_again']);
  });

  test('is noticed when the booking is settled anew, also for a freelancer and for someone left out', async () => {
    const [stays, leaves] = [await addArtist(app), await addArtist(app)];
    const freelancer = await app.addAccount({ profileType: 'freelancer' });
    const { id: bookingId } = await doneBooking(app, [stays, leaves], { chargeCents: 720_09 });
    await payAndVoid('settlements', await approve(await settle([stays, leaves, freelancer], { bookingId })));
    const anew = await approve(await settle([stays, freelancer], { bookingId }));
    expect(await warnings('settlements', anew.id)).toMatchObject([
      { code: 'paid_before_same', params: { paid: '€164.61' } },
      { code: 'paid_before_more', params: { difference: '€164.61' } },
      { code: 'paid_before_same', params: { paid: '€240.03' } },
      { code: 'share_awaits_invoice' },
    ]);
    expect(await warnings('settlements', anew.id, stays)).toEqual([]);
    const own = await warnings('payrolls', anew.lines[0].payrollId, stays);
    expect(own.map(({ code, path }) => [code, path])).toEqual([['paid_before_same', undefined]]);
  });

  test('says nothing of a person who had not been paid', async () => {
    const first = await approve(await settle([await addArtist(app), await addArtist(app)]));
    await app.admin.act('payrolls', first.lines[0].payrollId, 'pay');
    await app.admin.act('payrolls', first.lines[0].payrollId, 'unpay');
    const second = await approve(await replace(await cancel('settlements', first)));
    expect(await codes('settlements', second.id)).toEqual(['paid_before_same']);
    const { body } = await file({ payrollId: second.lines[1].payrollId, pays: 'difference' });
    expect(body.lines).toMatchObject([{ amountCents: 164_61, pays: null, earlierPaidCents: null }]);
  });
});

test('a paid payslip that is voided is remembered by its replacement, or by one typed anew', async () => {
  const [replaced, retyped] = [await addArtist(app), await addArtist(app)];
  const voided = await payAndVoid('payrolls', await approvePayslip(app, replaced));
  const { id } = await app.admin.act('payrolls', voided.id, 'replace');
  expect(await app.admin.update('payrolls', id, { date: '2026-09-01' })).toMatchObject({ oncePaidOn: null });
  expect(await codes('payrolls', id)).toContain('paid_before_same');

  await payAndVoid('payrolls', await approvePayslip(app, retyped));
  const anew = await approvePayslip(app, retyped, { grossCents: 800_00 });
  expect(await codes('payrolls', anew.id)).toEqual(['paid_before_less']);
  expect(await codes('payrolls', (await approvePayslip(app, retyped, { date: DAY })).id)).toEqual([]);
});

describe('two payslips of one person', () => {
  const MONTH = { date: '2026-09-30', contractType: 'permanent', days: null, grossCents: 2000_00 };
  const ADVISER = { ...MONTH, netCents: 1630_00, companyCostCents: 2643_00 };

  test.each([
    ['the same month', MONTH, MONTH, true],
    [
      'one month under two names and amounts',
      { ...MONTH, concept: 'A' },
      { ...MONTH, concept: 'B', grossCents: 1900_00 },
      true,
    ],
    ["one month, the adviser's dated earlier in it", { ...ADVISER, date: '2026-09-02' }, MONTH, true],
    ['consecutive months', MONTH, { ...MONTH, date: '2026-08-31' }, false],
    [
      'two halves of a month',
      { ...MONTH, periodEnd: '2026-09-15' },
      { ...MONTH, periodStart: '2026-09-16' },
      false,
    ],
    ["an artist's fee typed twice", {}, {}, true],
    ["an artist's two days", {}, { date: DAY }, false],
    ["an artist's two shows in a day", { concept: 'Matinée' }, { concept: 'Evening' }, false],
    ['a concert within a month of wages', MONTH, { date: '2026-09-12' }, false],
  ])('for %s', async (_, first, second, paySameWork) => {
    const person = await addArtist(app);
    const [one, other] = [
      await approvePayslip(app, person, first),
      await approvePayslip(app, person, second),
    ];
    expect((await codes('payrolls', other.id)).includes('payslip_twin')).toBe(paySameWork);
    expect((await offered(other.id)).overlappingId).toBe(paySameWork ? one.id : null);
    const { body } = await file({ payrollId: other.id });
    expect(await codes('transfers', body.id)).toEqual(paySameWork ? ['transfer_payslip_twin'] : []);
    await cancel('payrolls', one);
    expect(await codes('payrolls', other.id)).not.toContain('payslip_twin');
  });

  test('are no twins when they come from two bookings on one day', async () => {
    const person = await addArtist(app);
    const ofBooking = async () =>
      approve(await settle([person], { bookingId: (await doneBooking(app, [person])).id }));
    await ofBooking();
    expect(await codes('payrolls', (await ofBooking()).lines[0].payrollId)).toEqual([]);
  });
});

test('a payment more than 31 days before the period is refused by every route', async () => {
  const early = [400, { paidOn: 'paid_before_period' }];
  const pay = (resource, { id }, paidOn) => app.admin.post(`/api/${resource}/${id}/pay`, { paidOn });
  const person = await addArtist(app);
  const payslip = await approvePayslip(app, person);
  expect(refusal(await pay('payrolls', payslip, '2025-10-01'))).toEqual(early);
  expect(refusal(await pay('payrolls', payslip, '2026-08-30'))).toEqual(early);
  const { body } = await file({ payrollId: payslip.id });
  expect(refusal(await pay('transfers', body, '2025-10-01'))).toEqual(early);
  expect((await pay('payrolls', payslip, '2026-08-31')).body.paidOn).toBe('2026-08-31');

  const freelancer = await app.addAccount({ profileType: 'freelancer' });
  for (const payee of [person, freelancer])
    expect(refusal(await pay('settlements', await approve(await settle([payee])), '2025-10-03'))).toEqual(
      early,
    );
  const nextYear = await approvePayslip(app, person, { date: '2027-10-01' });
  expect(refusal(await file({ payrollId: nextYear.id }))).toEqual([
    400,
    { executionDate: 'paid_before_period' },
  ]);
});
