import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useFreshBooks } from '@support/books';
import { addArtist, approvePayslip, issueInvoice, line } from '@support/office';

const { app, books } = useFreshBooks();
const total = (rows, value) => rows.reduce((sum, row) => sum + value(row), 0);

test('after any actions the books balance, 430 is what the invoices say, and a statement is its documents', async () => {
  const person = await addArtist(app);
  const date = '2026-10-05';
  /** Tries an action on one of the records. A refusal must leave the books as sound as a success. */
  const on =
    (resource: string, verb: string, input = () => ({})) =>
    async (pick: number, cents: number) => {
      const rows = await app.admin.read(`/api/${resource}?_sort=id`);
      const row = rows.at(-1 - (pick % Math.min(4, rows.length)));
      if (row)
        expect(
          (await app.admin.post(`/api/${resource}/${row.id}/${verb}`, input(row, cents))).status,
        ).toBeLessThan(500);
    };
  const actions = [
    (_, cents) => issueInvoice(app, books.customer, [line(cents)], { retentionRate: cents % 2 ? 15 : 0 }),
    on('invoices', 'payments', (_, amountCents) => ({ date, amountCents, keepsExcess: true })),
    on('invoices', 'undo-payment', () => ({ payment: 1 })),
    on('invoices', 'use-credit'),
    on('invoices', 'correct', () => ({ reason: 'x' })),
    on('invoices', 'issue'),
    (pick, cents) => books.buy(cents, { paidById: pick % 2 ? person.id : null, deductibleRate: 50 }),
    on('purchases', 'payments', (row) => ({ date, amountCents: Math.ceil(row.outstandingCents / 2) })),
    on('purchases', 'undo-payment', () => ({ payment: 1 })),
    on('purchases', 'void', () => ({ voidReason: 'x' })),
    (pick, amountCents) =>
      app.admin.create('advances', {
        userId: person.id,
        date,
        amountCents,
        kind: ['advance', 'repayment', 'fee'][pick % 3],
      }),
    on('advances', 'void'),
    (_, cents) => approvePayslip(app, person, { grossCents: 100_00 + cents }),
    on('payrolls', 'pay'),
    on('payrolls', 'unpay'),
    on('payrolls', 'void', () => ({ reason: 'x' })),
    () => app.admin.configure('ledger', { lockedUntil: '2026-10-03' }),
  ];

  async function check() {
    const balances = await books.balances();
    const read = (resource: string) => app.admin.read(`/api/${resource}`);
    expect(total(Object.values(balances), (cents) => cents)).toBe(0);
    expect(balances[430] ?? 0).toBe(total(await read('invoices'), (row) => row.outstandingCents));
    const sent = await app.services.db
      .selectFrom('payments')
      .select('amountCents')
      .where('payrollId', 'is not', null)
      .execute();
    const documents =
      total(await read('payrolls?status=approved&status=paid'), (row) => row.netCents) -
      total(sent, (row) => row.amountCents) +
      total(await read(`purchases?paidById=${person.id}`), (row) => row.outstandingCents) -
      total(await read('advances?status=active'), (row) =>
        row.kind === 'repayment' ? -row.amountCents : row.amountCents,
      );
    expect(await books.owedTo(person)).toBe(documents);
  }

  const step = fc.tuple(fc.nat(actions.length - 1), fc.nat(5), fc.integer({ min: 1_00, max: 900_00 }));
  for (const [index, [action, pick, cents]] of fc
    .sample(step, { seed: 14, numRuns: 300, unbiased: true })
    .entries()) {
    await actions[action](pick, cents);
    if (index % 5 === 4) await check();
  }
});
