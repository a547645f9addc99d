import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { pdfText } from '@support/files';
import { addArtist, approvePayslip, issueCorrective, issueInvoice, line } from '@support/office';
import { boxesOf, fileReturn, filing, payPurchase, readReturn } from '@support/tax-returns';

const { app, books } = useFreshBooks();
const sell = (cents: number, serviceDate = '2026-09-10') =>
  issueInvoice(app, books.customer, [line(cents)], { serviceDate });
const tasks = async () =>
  (await app.admin.read('/api/homepage')).tasks.filter(({ name }) => name.startsWith('tax'));
const tryFiling = async (...which) =>
  refusal(await app.admin.post('/api/filed-returns', filing(app, ...which)));

test('filing freezes the figures, posts the result, locks the quarter and ends the task', async () => {
  await sell(1000_00);
  await books.buy(100_00, { date: '2026-09-01' });
  expect(await tasks()).toMatchObject([
    { cents: 189_00, dueOn: '2026-10-20', text: { params: { form: '303' } } },
  ]);
  expect(await tryFiling(303, '2026-3', { resultCents: 210_00 })).toEqual([409, 'return_changed']);
  expect(await tryFiling(303, '2026-4')).toEqual([400, { filedOn: 'period_not_over' }]);
  expect(await tryFiling(303, '2026-3', { asksRefund: true })).toEqual([
    400,
    { asksRefund: 'refund_not_due' },
  ]);
  expect(await fileReturn(app, 303, '2026-3', { locksBooks: true })).toMatchObject({
    resultCents: 189_00,
    label: '303 · 3T 2026',
  });
  expect(await books.balances()).toEqual({
    410: -121_00,
    430: 1210_00,
    4750: -189_00,
    629: 100_00,
    705: -1000_00,
  });
  expect([(await app.admin.read('/api/settings/ledger')).lockedUntil, await tasks()]).toEqual([
    '2026-09-30',
    [],
  ]);
  expect(await tryFiling(303, '2026-3')).toEqual([409, 'return_filed_already']);
  expect(await tryFiling(303, '2026-3', { isRectifying: true })).toEqual([409, 'return_has_no_difference']);
});

test('two people who file at once file once', async () => {
  await sell(1000_00);
  const answers = await Promise.all(
    [app.admin, app.superadmin].map((each) => each.post('/api/filed-returns', filing(app, 303, '2026-3'))),
  );
  expect([answers.map(({ status }) => status).sort(), (await books.balances())[4750]]).toEqual([
    [201, 409],
    -210_00,
  ]);
});

test('a later change is a difference, which the open period can take', async () => {
  await sell(1000_00);
  const wrong = await books.buy(100_00, { date: '2026-09-01' });
  const filed = await fileReturn(app, 303, '2026-3', { locksBooks: true });
  await sell(200_00);
  await app.admin.act('purchases', wrong.id, 'void', { voidReason: 'Not ours' });
  const { boxes, difference } = await readReturn(app, 303, '2026-3');
  expect([boxes[71], difference.boxes[71], difference.items.map(({ taxCents }) => taxCents)]).toEqual([
    189_00,
    63_00,
    [42_00, -21_00],
  ]);
  expect([await tasks(), await boxesOf(app, 303, '2026-4')]).toMatchObject([[{ name: 'taxDifference' }], {}]);

  await app.admin.act('filed-returns', filed.id, 'carry');
  expect(refusal(await app.admin.post(`/api/filed-returns/${filed.id}/carry`))).toEqual([
    409,
    'return_has_no_difference',
  ]);
  expect(await readReturn(app, 303, '2026-3')).toMatchObject({ boxes, difference: null });
  expect(await readReturn(app, 303, '2026-4')).toMatchObject({
    boxes: { '09': 42_00, 41: -21_00, 71: 63_00 },
    checks: [],
  });
  expect((await boxesOf(app, 390, '2026'))[86]).toBe(252_00);
});

test('a rectifying return pays the rest, and withdrawing it restores the first', async () => {
  await sell(1000_00);
  await fileReturn(app, 303, '2026-3');
  await sell(200_00);
  const second = await fileReturn(app, 303, '2026-3', { isRectifying: true });
  expect(await readReturn(app, 303, '2026-3')).toMatchObject({
    boxes: { 69: 252_00, 70: 210_00, 71: 42_00 },
    difference: null,
  });
  expect((await books.balances())[4750]).toBe(-252_00);
  await app.admin.act('filed-returns', second.id, 'withdraw');
  expect([(await boxesOf(app, 303, '2026-3'))[71], (await books.balances())[4750]]).toEqual([
    210_00, -210_00,
  ]);
});

test('a credit stands on its account until it is used, or its refund is requested', async () => {
  await books.buy(1000_00, { date: '2026-09-01' });
  await fileReturn(app, 303, '2026-3');
  expect((await books.balances())[4700]).toBe(210_00);
  await sell(100_00, '2026-10-01');
  app.setNow('2027-01-15T10:00:00Z');
  await fileReturn(app, 303, '2026-4', { asksRefund: true });
  const balances = await books.balances();
  expect([balances[4700], balances[4750], await boxesOf(app, 303, '2027-1')]).toEqual([
    undefined,
    189_00,
    {},
  ]);
});

test('over random years, the 303s are the journal, and the 111s are the 190 and the certificates', async () => {
  const people = [
    await addArtist(app, { dni: '00000014Z' }),
    await addArtist(app, { irpfRate: 12, dni: '00000015S' }),
  ];
  const document = fc.record({
    kind: fc.constantFrom('sale', 'corrected', 'purchase', 'fee', 'voided', 'pay'),
    month: fc.integer({ min: 1, max: 12 }),
    cents: fc.integer({ min: 100_01, max: 3000_00 }),
    vatRate: fc.constantFrom(4, 10, 21),
    deductibleRate: fc.constantFrom(100, 50, 0),
    vatTreatment: fc.constantFrom('domestic', 'reverse_charge'),
    who: fc.nat(1),
  });
  let year = 2026;
  await fc.assert(
    fc.asyncProperty(fc.array(document, { minLength: 10, maxLength: 14 }), async (documents) => {
      year += 1;
      app.setNow(`${year}-12-31T10:00:00Z`);
      let withheld = 0;
      for (const [index, { kind, month, cents, vatRate, who, ...terms }] of documents.entries()) {
        const date = `${year}-${String(month).padStart(2, '0')}-${10 + index}`;
        if (kind === 'pay') {
          const payslip = await approvePayslip(app, people[who], { date, grossCents: cents });
          withheld += (await app.admin.act('payrolls', payslip.id, 'pay', { paidOn: date })).irpfCents;
        } else if (kind === 'sale' || kind === 'corrected') {
          const invoice = await issueInvoice(app, books.customer, [line(cents, { vatRate })], {
            serviceDate: date,
          });
          if (kind === 'corrected') await issueCorrective(app, invoice);
        } else {
          const bill = await books.buy(cents, {
            date,
            lines: [line(cents, { vatRate })],
            retentionRate: kind === 'fee' ? 15 : 0,
            ...terms,
          });
          if (kind === 'voided') await app.admin.act('purchases', bill.id, 'void', { voidReason: 'x' });
          if (kind !== 'fee') continue;
          await payPurchase(app, bill, date, 33_33);
          await payPurchase(app, bill, `${year}-12-31`, bill.totalCents - 33_33);
          withheld += bill.retentionCents;
        }
      }
      const totals = { net: 0, withheld: 0, certified: 0 };
      for (const [index, [from, to]] of [
        ['01-01', '03-31'],
        ['04-01', '06-30'],
        ['07-01', '09-30'],
        ['10-01', '12-31'],
      ].entries()) {
        const journal = await books.balances(`?from=${year}-${from}&to=${year}-${to}`);
        const { boxes } = await readReturn(app, 303, `${year}-${index + 1}`);
        expect([boxes[27], boxes[45]]).toEqual([0 - (journal[477] ?? 0), journal[472] ?? 0]);
        totals.net += boxes[46];
        totals.withheld += (await readReturn(app, 111, `${year}-${index + 1}`)).boxes[28];
      }
      for (const path of [...people.map(({ id }) => `users/${id}`), `contacts/${books.supplier.id}`]) {
        const { status, bytes } = await app.admin.get(`/api/${path}/certificate?year=${year}`);
        if (status === 200)
          totals.certified += Number(/Total \S+.€ (\S+).€/.exec(await pdfText(bytes))[1].replace(/\D/g, ''));
      }
      const summary = (await readReturn(app, 390, `${year}`)).boxes;
      expect(totals).toEqual({ net: summary[84], withheld, certified: withheld });
      expect(summary[95] - summary[97] - summary[662]).toBe(summary[86]);
      expect((await readReturn(app, 190, `${year}`)).boxes['03']).toBe(withheld);
    }),
    { seed: 303, numRuns: 4, endOnFailure: true },
  );
});
