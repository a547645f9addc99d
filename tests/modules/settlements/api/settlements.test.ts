import { describe, expect, test } from 'vitest';
import { contracts } from '@modules/contracts/resource';
import { settlements } from '@modules/settlements/resource';
import { inTransaction } from '@platform/server/context';
import { insertRow } from '@platform/server/crud/write-rows';
import { translator } from '@platform/server/texts';
import { useApp } from '@support/app';
import { pdfText } from '@support/files';
import { addProducer, issueCorrective, issueInvoice, line, openOffice } from '@support/office';
import { claim, DAY, refusal } from '@support/payroll';
import { doneBooking } from '@support/settlements';

const app = useApp();
const ENGLISH = { 'accept-language': 'en-GB' };

const artist = (values = {}) => app.addAccount({ contributionGroup: '3', irpfRate: 2, ...values });
const insert = (resource, values) => inTransaction(app.ctx(), (ctx) => insertRow(ctx, resource, values));
const approvedTrip = async (traveller, values) =>
  app.admin.act('trips', (await claim(traveller, values)).id, 'approve');
const bodyFor = (people, values = {}) => ({
  ...{ concept: 'Concert', date: DAY, chargeCents: 1000_00, commissionRate: 0 },
  lines: people.map(({ id }) => ({ userId: id })),
  ...values,
});
const draft = (people, values?) => app.editor.create('settlements', bodyFor(people, values));
const approved = async (people, values?) =>
  app.admin.act('settlements', (await draft(people, values)).id, 'approve');
const payslipsOf = ({ id }) => app.admin.read(`/api/payrolls?settlementId=${id}&_sort=id`);
const warningsOf = async (resource, { id }) =>
  (await app.admin.read(`/api/${resource}/${id}/warnings`)).map(({ code }) => code);

const bookingOf = (people, values?) => doneBooking(app, people, values);

describe('a settlement', () => {
  test('of a booking takes its charge, line-up and approved trips, and approving creates the payslips', async () => {
    await app.admin.configure('pay', { commissionRate: 5, minimumCommissionCents: 15_00 });
    const trio = [await artist({ dni: '00000014Z' }), await artist(), await artist()];
    const { id: bookingId } = await bookingOf(trio);
    const hired = { bookingId, professionalId: trio[0].id, startDate: DAY, contractType: 'artistic' };
    const contract = await insert(contracts, { ...hired, jobCategory: 'Singer' });
    const driven = await approvedTrip(trio[0], { bookingId, km: 180, tollsCents: 12_40, mealsCents: 26_67 });
    for (const member of trio.slice(1)) await approvedTrip(member, { bookingId, mealsCents: 26_67 });
    await claim(trio[1], { bookingId, km: 99 });

    const created = await app.editor.create('settlements', { bookingId });
    expect(created).toMatchObject({
      date: '2026-10-07',
      workDate: DAY,
      commissionCents: 90_00,
      expensesCents: 139_21,
    });
    expect(created.lines.map(({ shareCents }) => shareCents)).toEqual([523_60, 523_60, 523_59]);
    expect(created.lines[0]).toMatchObject({
      grossCents: 410_21,
      exemptCents: 85_87,
      netCents: 379_74 + 85_87,
    });
    expect(await warningsOf('settlements', created)).toEqual(['charge_not_invoiced', 'trip_left_out']);
    expect(await payslipsOf(created)).toEqual([]);
    const second = await app.editor.post('/api/settlements', { bookingId });
    expect(refusal(second)).toEqual([400, { bookingId: 'booking_has_settlement' }]);

    await Promise.all([1, 2].map(() => app.admin.act('settlements', created.id, 'approve')));
    const slips = await payslipsOf(created);
    expect(slips).toHaveLength(3);
    expect(slips[0]).toMatchObject({
      ...{ status: 'approved', bookingId, professionalTaxId: '00000014Z', jobCategory: 'Singer' },
      ...{ grossCents: 410_21, netCents: 465_61, companyCostCents: 523_60 + 85_87 },
    });
    expect(slips.reduce((sum, slip) => sum + slip.companyCostCents + slip.leftoverCents, 90_00)).toBe(
      1800_00,
    );
    const state = async () => [
      (await app.admin.read(`/api/trips/${driven.id}`)).status,
      (await app.admin.read(`/api/contracts/${contract.id}`)).settled,
      (await payslipsOf(created))[0].status,
    ];
    expect(await state()).toEqual(['settled', true, 'approved']);
    expect(refusal(await app.admin.patch(`/api/settlements/${created.id}`, { chargeCents: 1 }))).toEqual([
      409,
      'record_locked',
    ]);

    await app.admin.act('settlements', created.id, 'void', { reason: 'Wrong charge' });
    expect(await state()).toEqual(['approved', false, 'voided']);
    const replacement = await app.editor.act('settlements', created.id, 'replace');
    expect(replacement).toMatchObject({ status: 'draft', replacesId: created.id, expensesCents: 139_21 });
    await app.admin.act('settlements', replacement.id, 'approve');
    expect((await app.admin.read(`/api/trips/${driven.id}`)).settlementId).toBe(replacement.id);
  });

  test('adds taxable expenses to gross pay, pays a driver only expenses and makes a freelancer no payslip', async () => {
    const [player, driver, freelancer] = [await artist(), await artist(), await app.addAccount()];
    const claims = [
      await approvedTrip(player, { mealsCents: 40_00 }),
      await approvedTrip(driver, { km: 100 }),
    ];
    const settlement = await approved([], {
      ...{ chargeCents: 634_40, commissionRate: 1, minimumCommissionCents: 15_00 },
      costs: [{ description: 'Van', amountCents: 100_00 }],
      trips: claims.map(({ id }) => ({ tripId: id })),
      lines: [
        { userId: player.id },
        { userId: driver.id, share: 0 },
        { userId: freelancer.id, contractType: 'freelance' },
      ],
    });
    // 634.40 − 15.00 − 166.00 = 2 × 226.70, and 226.70 + 13.33 = 240.03, the cost of 180.00.
    expect(await payslipsOf(settlement)).toMatchObject([
      { grossCents: 180_00, taxableCents: 13_33, netCents: 164_61 + 26_67 },
      { grossCents: 0, netCents: 26_00, companyCostCents: 26_00 },
    ]);
    expect(settlement.lines[2]).toMatchObject({ netCents: 226_70, payrollId: null });
    const text = await pdfText(
      (await app.partner.get(`/api/settlements/${settlement.id}/pdf`, ENGLISH)).bytes,
    );
    expect(text).toContain('Minimum commission -€15.00');
    expect(text).toMatch(/Freelancers' invoices €226.70 .* €634.40/);
  });

  test('warns when it shares another charge than the booking, or one not yet collected', async () => {
    const { id: bookingId } = await bookingOf([await artist()]);
    const producerId = (await app.admin.create('contacts', { name: 'Promoter' })).id;
    const lines = [{ description: 'Concert', quantity: 1, unitPriceCents: 1800_00 }];
    await app.admin.create('invoices', { bookingId, producerId, concept: 'Concert', lines });
    const settlement = await app.editor.create('settlements', { bookingId, chargeCents: 1700_00 });
    expect(await warningsOf('settlements', settlement)).toEqual([
      'charge_differs_from_booking',
      'charge_not_collected',
    ]);
  });

  test('compares its charge with what stands invoiced, before and after approval', async () => {
    await openOffice(app);
    const [member, producer] = [await artist(), await addProducer(app)];
    const invoicedFor = async (cents) => {
      const { id: bookingId, projectId } = await bookingOf([member]);
      const invoice = await issueInvoice(app, producer, [line(cents)], { bookingId, projectId });
      return [await app.editor.create('settlements', { bookingId }), invoice];
    };
    const compared = async ({ id }, reader = app.admin) =>
      (await reader.get(`/api/settlements/${id}/warnings`, ENGLISH)).body
        .filter(({ code }) => code.endsWith('_invoiced'))
        .map(({ code, params }) => [code, params.invoiced]);

    expect(await compared((await invoicedFor(540_00))[0])).toEqual([['charge_above_invoiced', '€540.00']]);
    expect(await compared((await invoicedFor(2000_00))[0])).toEqual([['charge_below_invoiced', '€2,000.00']]);
    const [settlement, invoice] = await invoicedFor(1800_00);
    const half = await app.admin.act('invoices', invoice.id, 'correct', { reason: 'Rain' });
    await app.admin.update('invoices', half.id, { lines: [line(-900_00)] });
    expect(await compared(settlement)).toEqual([]);
    await app.admin.act('invoices', half.id, 'issue');
    expect(await compared(settlement)).toEqual([['charge_above_invoiced', '€900.00']]);
    await app.admin.act('settlements', settlement.id, 'approve');
    await issueCorrective(app, invoice);
    expect(await compared(settlement)).toEqual([['charge_above_invoiced', '€0.00']]);
    expect(await compared(settlement, member)).toEqual([]);
  });

  test('hires each person as a booking would, unless the line says how', async () => {
    const [anton, lucia] = [await artist(), await artist({ profileType: 'freelancer' })];
    const members = [anton, lucia].map(({ id }) => ({ userId: id }));
    const { id: projectId } = await app.admin.create('projects', { name: 'Workshops', members });
    const body = { projectId, concept: 's', chargeCents: 1000_00, commissionRate: 5 };
    const typesOf = async (values) =>
      (await app.editor.create('settlements', values)).lines.map(({ contractType }) => contractType);

    const { id } = await app.editor.create('settlements', body);
    const settlement = await app.admin.act('settlements', id, 'approve');
    // Half of 1,000.00 less 5%.
    expect(settlement.lines[1]).toMatchObject({
      contractType: 'freelance',
      netCents: 475_00,
      payrollId: null,
    });
    expect(await payslipsOf(settlement)).toMatchObject([{ professionalId: anton.id }]);
    expect(await typesOf({ ...body, lines: members })).toEqual(['artistic', 'freelance']);
    expect(await typesOf({ ...body, lines: [{ userId: lucia.id, contractType: 'artistic' }] })).toEqual([
      'artistic',
    ]);

    const lineup = [{ userId: anton.id, contractType: 'member' }];
    const { id: bookingId } = await bookingOf([anton], { projectId, lineup });
    expect(await typesOf(body)).toEqual(['member', 'freelance']);
    await approvedTrip(lucia, { bookingId, km: 100 });
    expect(await typesOf({ bookingId })).toEqual(['member', 'freelance']);
  });

  test('of expenses only pays a trip that missed its booking, from the organisation', async () => {
    const member = await artist();
    const { id: bookingId, projectId } = await bookingOf([member]);
    const first = await app.editor.create('settlements', { bookingId });
    await app.admin.act('settlements', first.id, 'approve');
    const trip = await approvedTrip(member, { bookingId, km: 100, mealsCents: 40_00 });
    const path = `/modules/bills/payrolls/settlements/create?tripId=${trip.id}`;
    const told = (reader) => reader.read(`/api/trips/${trip.id}/warnings`);
    expect(await told(app.editor)).toEqual([{ code: 'trip_missed_settlement', path }]);
    expect(await told(member)).toEqual([{ code: 'trip_missed_settlement' }]);

    const late = await app.editor.create(
      'settlements',
      await app.editor.read(`/api/settlements/defaults?tripId=${trip.id}`),
    );
    // 26.00 + 26.67 are exempt. On the other 13.33 the employer pays 3.15 + 0.10 + 0.89 + 0.08 + 0.03 + 0.20,
    // and the worker 0.63 + 0.02 + 0.21 + 0.01 and 0.27 of IRPF.
    const figures = {
      bookingId: null,
      projectId,
      chargeCents: 0,
      commissionCents: 0,
      expensesCents: 66_00,
      fundedCents: 70_45,
    };
    expect(late).toMatchObject(figures);
    for (const body of [{ bookingId }, { trips: [{ tripId: trip.id }], chargeCents: 5_00 }])
      expect(await app.editor.create('settlements', { expensesOnly: true, ...body })).toMatchObject(figures);
    const costs = [{ description: 'Van', amountCents: 1 }];
    expect(refusal(await app.editor.patch(`/api/settlements/${late.id}`, { costs }))).toEqual([
      400,
      { costs: 'costs_need_charge' },
    ]);
    expect(refusal(await app.editor.patch(`/api/settlements/${late.id}`, { trips: [] }))).toEqual([
      400,
      { trips: 'required' },
    ]);

    await app.admin.act('settlements', late.id, 'approve');
    const [payslip] = await payslipsOf(late);
    expect(payslip).toMatchObject({
      grossCents: 13_33,
      exemptCents: 52_67,
      netCents: 64_86,
      companyCostCents: 70_45,
    });
    expect(await app.admin.read(`/api/trips/${trip.id}`)).toMatchObject({
      status: 'settled',
      settlementId: late.id,
    });
    expect([...(await warningsOf('payrolls', payslip)), ...(await warningsOf('settlements', first))]).toEqual(
      [],
    );
    const text = await pdfText((await app.admin.get(`/api/settlements/${late.id}/pdf`, ENGLISH)).bytes);
    expect(text).toMatch(
      /expenses €64.86 Social Security €5.32 IRPF €0.27 Put in by the organisation €70.45/,
    );
  });

  test('charges the short-contract surcharge unless a long contract covers the day', async () => {
    const [brief, long] = [await artist(), await artist()];
    const terms = { contractType: 'fixed_term', startDate: '2026-09-01', endDate: '2026-12-31' };
    await insert(contracts, { ...terms, professionalId: long.id });
    const lines = [brief, long].map(({ id }) => ({ userId: id, contractType: 'fixed_term', days: 5 }));
    const slips = await payslipsOf(await approved([], { lines }));
    const surcharged = slips.map(({ breakdown }) =>
      breakdown.contributions.some(({ concept }) => concept === 'surcharge'),
    );
    expect(surcharged).toEqual([true, false]);
  });

  test('never pays a trip that another has, even when both are approved at once', async () => {
    const member = await artist();
    const trip = await approvedTrip(member, { km: 100 });
    const values = { trips: [{ tripId: trip.id }] };
    const rivals = [await draft([member], values), await draft([member], values)];
    const answers = await Promise.all(
      rivals.map(({ id }) => app.admin.post(`/api/settlements/${id}/approve`)),
    );
    expect(answers.map(({ body }) => body.errorCode ?? body.status).sort()).toEqual([
      'approved',
      'trip_already_settled',
    ]);
    expect(await member.read('/api/payrolls')).toHaveLength(1);
    const refused = rivals[answers.findIndex(({ status }) => status === 409)];
    const [{ code, params }] = await app.admin.read(`/api/settlements/${refused.id}/warnings`);
    expect(translator('gb')(`warnings.${code}`, { replace: params })).toBe(
      `It cannot be approved as it is. This trip is in another settlement already: ${trip.label}`,
    );
    const third = await app.admin.post('/api/settlements', bodyFor([member], values));
    expect(refusal(third)).toEqual([400, { 'trips.0.tripId': 'trip_already_settled' }]);
    expect((await app.admin.post(`/api/trips/${trip.id}/reopen`)).status).toBe(409);
  });

  test('names what is wrong and writes nothing', async () => {
    const [member, other, bare] = [await artist(), await artist(), await app.addAccount()];
    const [waiting, others] = [await claim(member, { km: 1 }), await approvedTrip(other, { km: 1 })];
    const cancelled = await bookingOf([member], { status: 'cancelled' });
    const before = await app.admin.read('/api/settlements/totals');
    for (const [values, errors] of [
      [{ lines: [] }, { lines: 'required' }],
      [{ lines: [{ userId: member.id }, { userId: member.id }] }, { 'lines.1.userId': 'repeated' }],
      [{ lines: [{ userId: member.id, share: 0 }] }, { 'lines.0.share': 'no_shares' }],
      [{ lines: [{ userId: bare.id }] }, { 'lines.0.userId': 'contribution_group_missing' }],
      [{ chargeCents: 20_00 }, { 'lines.0.share': 'pay_below_contributions' }],
      [{ costs: [{ description: 'Van', amountCents: 1000_01 }] }, { chargeCents: 'expenses_exceed_charge' }],
      [{ commissionRate: 101 }, { commissionRate: 'too_large' }],
      [{ trips: [{ tripId: waiting.id }] }, { 'trips.0.tripId': 'trip_not_approved' }],
      [{ trips: [{ tripId: others.id }] }, { 'trips.0.tripId': 'traveller_not_in_lineup' }],
      [{ bookingId: cancelled.id }, { bookingId: 'settles_cancelled_booking' }],
      [{ bookingId: 999_999 }, { bookingId: 'unknown_reference' }],
    ])
      expect(refusal(await app.admin.post('/api/settlements', bodyFor([member], values)))).toEqual([
        400,
        errors,
      ]);
    expect(await app.admin.read('/api/settlements/totals')).toEqual(before);
  });

  test('is not approved on figures that an account has since changed', async () => {
    const member = await artist();
    const { id } = await draft([member], { chargeCents: 240_03, minimumCommissionCents: 0 });
    await app.admin.update('users', member.id, { irpfRate: 15 });
    expect(refusal(await app.admin.post(`/api/settlements/${id}/approve`))).toEqual([
      409,
      'figures_outdated',
    ]);
    expect((await app.editor.act('settlements', id, 'recalculate')).lines[0].netCents).toBe(141_21);
    await app.admin.act('settlements', id, 'approve');
  });

  test('is paid with its payslips, and voided only whole and unpaid', async () => {
    const settlement = await approved([await artist(), await artist()]);
    const path = `/api/settlements/${settlement.id}`;
    const [first, second] = await payslipsOf(settlement);
    const statuses = async () =>
      [await app.admin.read(path), ...(await payslipsOf(settlement))].map(({ status }) => status);
    const reason = { reason: 'Wrong' };
    expect(refusal(await app.admin.post(`/api/payrolls/${first.id}/void`, reason))).toEqual([
      409,
      'payslip_of_settlement',
    ]);

    await app.admin.act('payrolls', second.id, 'pay');
    expect(refusal(await app.admin.post(`${path}/void`, reason))).toEqual([409, 'payslip_already_paid']);
    expect(await statuses()).toEqual(['approved', 'approved', 'paid']);
    await app.admin.act('payrolls', first.id, 'pay');
    expect(await statuses()).toEqual(['paid', 'paid', 'paid']);
    await app.admin.act('payrolls', first.id, 'unpay');
    expect(await statuses()).toEqual(['approved', 'approved', 'paid']);
    await app.admin.act('settlements', settlement.id, 'pay', { paidOn: '2026-10-05' });
    expect((await payslipsOf(settlement)).map(({ paidOn }) => paidOn)).toEqual(['2026-10-05', '2026-10-07']);
    await app.admin.act('settlements', settlement.id, 'unpay');
    expect(await statuses()).toEqual(['approved', 'approved', 'approved']);
  });
});

describe('access', () => {
  test("a member sees their own line, and a colleague's pay by no route", async () => {
    const [member, colleague] = [
      await artist({ name: 'Uxía' }),
      await artist({ name: 'Colega', irpfRate: 17.25 }),
    ];
    const unfinished = await draft([member, colleague]);
    const { id, lines } = await approved([member, colleague]);
    const path = `/api/settlements/${id}`;

    const seen = await member.read(path);
    expect(seen.ownLine).toEqual([lines[0]]);
    expect(seen.ownNetCents).toBe(lines[0].netCents);
    expect(Object.keys(seen)).not.toContain('lines');
    const text = await pdfText((await member.get(`${path}/pdf`)).bytes);
    expect(text).toContain('Uxía');
    const routes = [
      path,
      '/api/settlements',
      '/api/settlements/totals',
      `${path}/warnings`,
      `${path}/history`,
    ];
    const answers = await Promise.all(
      [...routes, '/api/settlements/export?format=csv'].map((url) => member.get(url)),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 403, 200]);
    const everything = [text, ...answers.map(({ bytes }) => bytes.toString())]
      .join()
      .replace(/(?<=\d)[.,](?=\d)/g, '');
    for (const secret of ['Colega', lines[1].netCents, lines[1].irpfCents])
      expect(everything).not.toContain(String(secret));

    for (const filter of [`lines.userId=${colleague.id}`, 'lines.netCents_gte=1', '_sort=lines.netCents'])
      expect((await member.get(`/api/settlements?${filter}`)).status).toBe(400);
    expect((await member.get(`/api/payrolls/${lines[1].payrollId}`)).status).toBe(404);
    expect((await member.get(`/api/settlements/${unfinished.id}`)).status).toBe(404);
    expect((await app.user2.get(path)).status).toBe(404);
  });

  test('only admins approve, pay and void, and only the office drafts', async () => {
    const { id } = await approved([await artist()], {
      lines: [{ userId: app.user.id, contractType: 'freelance' }],
    });
    for (const [account, verbs] of [
      [app.editor, ['approve', 'pay', 'unpay', 'void']],
      [app.partner, Object.keys(settlements.actions)],
      [app.user, Object.keys(settlements.actions)],
    ])
      for (const verb of verbs)
        expect((await account.post(`/api/settlements/${id}/${verb}`)).status).toBe(403);
    for (const account of [app.partner, app.user]) {
      expect((await account.post('/api/settlements', { concept: 7 })).status).toBe(403);
      expect((await account.get('/api/settlements/defaults?bookingId=1')).status).toBe(403);
    }
  });
});
