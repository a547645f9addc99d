import { expect } from 'vitest';
import { SHEETS } from '@support/moving-in';
import { importInto } from '@support/spreadsheets';

const STEPS = {
  members: ['users', { invite: 'later' }],
  taxForms: ['tax-forms', {}],
  contacts: ['contacts', {}],
  invoices: ['invoices', {}],
  purchases: ['purchases', { arrival: 'unpaid' }],
  pay: ['payrolls', { arrival: 'paid' }],
  memberBalances: ['opening-balances', { balances: 'members' }],
  trialBalance: ['opening-balances', {}],
};

/** Debits less credits on the opening day: the trial balance, with each of our accounts in place of its subaccounts. */
// prettier-ignore
export const OPENING_BOOKS = {
  1000: -1200_00, 1120000: -5000_00, 410: -242_00, 430: 2820_00, 460: -50_00, 465: -549_00, 472: 126_00, 4751: -112_00,
  476: -237_00, 477: -415_00, 572: 2707_00, 6210000: 3200_00, 6230000: 400_00, 6400000: 4400_00, 6420000: 1452_00,
  7050000: -7300_00,
};

export function moveOf(app) {
  const send = (step, content = SHEETS[step], { options = {}, ...choices } = {}) =>
    importInto(app.admin, STEPS[step][0], content, {
      ...choices,
      options: JSON.stringify({ ...STEPS[step][1], ...options }),
    });
  async function bring(...which) {
    const { body } = await send(...which);
    expect(body.problems ?? body, which[0]).toEqual([]);
    return body;
  }
  return {
    send,
    bring,
    async bringAll() {
      const reports = [];
      for (const step of Object.keys(STEPS)) reports.push(await bring(step));
      return reports;
    },
    async post(verb: string, values = {}) {
      const { status, body } = await app.admin.post(`/api/moving-in/${verb}`, values);
      expect(status, JSON.stringify(body)).toBe(200);
      return body;
    },
    one: async (query: string) => (await app.admin.read(`/api/${query}`))[0],
    async books(query = '?to=2026-08-31') {
      const rows = await app.admin.read(`/api/ledger/balances${query}`);
      return Object.fromEntries(
        rows.map((row) => [row.account, row.debitCents - row.creditCents]).filter(([, cents]) => cents),
      );
    },
    async differences() {
      const { comparisons, imbalanceCents, pendingCents } = (await app.admin.read('/api/moving-in'))
        .agreement;
      const all = comparisons.map(({ name, statedCents, broughtCents }) => [
        name,
        statedCents - broughtCents,
      ]);
      return Object.fromEntries(
        [...all, ['imbalance', imbalanceCents], ['pending', pendingCents]].filter(([, cents]) => cents),
      );
    },
  };
}
