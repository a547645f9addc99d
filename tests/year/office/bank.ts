/** The bank's statements. The office accepts what the program proposes, so a wrong proposal spoils the year. */
import { expect } from 'vitest';
import { norma43 } from '@support/norma43';
import { total } from '../model/arithmetic';
import { monthOf } from '../story/calendar';
import { OPENING } from '../story/cast';

const lineOf = ({ outside }, { date, amountCents }) =>
  outside.bank.find((line) => line.date === date && line.cents === amountCents);

async function importStatement({ admin, outside }, month: string) {
  const lines = outside.bank.toSorted((a, b) => a.date.localeCompare(b.date));
  const opening = OPENING.bank + total(lines, ({ date, cents }) => (monthOf(date) < month ? cents : 0));
  const own = lines.filter(({ date }) => monthOf(date) === month);
  const content = norma43(
    own.map(({ date, cents, text }) => [date, cents, text]),
    { opening },
  );
  const file = Buffer.from(content, 'latin1');
  const { body } = await admin.postFile('/api/bank-statements/upload', `${month}.n43`, file);
  expect(body).toMatchObject({ added: own.length, warnings: [] });
}

async function matchCredit(office, { id, date, amountCents, proposal }) {
  const { admin, invoices } = office;
  const { invoice, takenFor, category } = lineOf(office, { date, amountCents });
  if (category) return admin.act('bank-movements', id, 'match', { category });
  if (!invoice) {
    const options = await admin.read(`/api/bank-movements/${id}/options`);
    const { item } = options.find((option) => option.item.amountCents === amountCents);
    return admin.act('bank-movements', id, 'match', { items: [item] });
  }
  const [share] = proposal.shares;
  expect(share.invoice.id).toBe(invoices[invoice]);
  const payments = [{ invoiceId: invoices[takenFor ?? invoice], amountCents: share.amountCents }];
  return admin.act('bank-movements', id, 'confirm', { payments });
}

function matchDebit(office, debit) {
  const category = lineOf(office, debit)?.takenFor;
  const input = category ? { category } : debit.proposal?.input;
  expect(input, `No proposal for ${JSON.stringify(debit)}`).toBeDefined();
  return office.admin.act('bank-movements', debit.id, 'match', input);
}

async function reopenMistaken({ admin, outside }, mistake: string) {
  const { date, cents } = outside.bank.find(({ takenFor }) => takenFor === mistake);
  const [{ id }] = await admin.read(`/api/bank-movements?date=${date}&amountCents=${cents}`);
  return admin.act('bank-movements', id, 'reopen');
}

export const bankWork = {
  async matchStatement(office, { month }) {
    const { admin } = office;
    await importStatement(office, month);
    for (const credit of (await admin.read('/api/bank-movements/proposals')).credits)
      await matchCredit(office, credit);
    for (const debit of (await admin.read('/api/bank-movements/debits')).movements)
      await matchDebit(office, debit);
  },

  async rematchInsurance(office) {
    const { id } = await reopenMistaken(office, 'bankFees');
    await office.admin.act('bank-movements', id, 'match', { category: 'otherExpenses' });
  },

  async rematchIncome(office, { from, to }) {
    const { id, amountCents } = await reopenMistaken(office, from);
    const payments = [{ invoiceId: office.invoices[to], amountCents }];
    await office.admin.act('bank-movements', id, 'confirm', { payments });
  },

  // These are only seen in the statement.
  bankFee() {},
  insure() {},
  getGrant() {},
  paySocialSecurity() {},
};
