/** Invoicing and collecting. Transfers from customers are only seen in the bank's statement. */
import { expect } from 'vitest';

async function issueDraftOf(office, job: string, key = job) {
  const [draft] = await office.admin.read(`/api/invoices?bookingId=${office.bookings[job]}&status=draft`);
  office.invoices[key] = (await office.admin.act('invoices', draft.id, 'issue')).id;
}

async function correct({ admin, invoices }, key: string, input, changes?) {
  const { id } = await admin.act('invoices', invoices[key], 'correct', input);
  if (changes) await admin.update('invoices', id, changes);
  await admin.act('invoices', id, 'issue');
}

export const saleWork = {
  collect() {},
  invoice: (office, { job }) => issueDraftOf(office, job),
  useCredit: ({ admin, invoices }, { invoice }) => admin.act('invoices', invoices[invoice], 'use-credit'),
  recoverVat: (office, { invoice }) => correct(office, invoice, { reason: 'Impagada', cause: 'bad_debt' }),
  writeOff: ({ admin, invoices }, { invoice }) => admin.act('invoices', invoices[invoice], 'write-off'),

  async invoiceTour(office, { invoice, jobs }) {
    await office.editor.act('tours', office.tourId, 'invoice');
    await issueDraftOf(office, jobs[0], invoice);
  },

  discount(office, { invoice, base }) {
    const lines = [{ description: 'Prezo acordado', quantity: -1, unitPriceCents: base, vatRate: 21 }];
    return correct(office, invoice, { reason: 'Prezo errado' }, { lines });
  },

  async reissue(office, { invoice, customer }) {
    const { admin, invoices, contacts } = office;
    await correct(office, invoice, { reason: 'Cliente errado' });
    const { id } = await admin.act('invoices', invoices[invoice], 'duplicate');
    await admin.update('invoices', id, { producerId: contacts[customer] });
    invoices[invoice] = (await admin.act('invoices', id, 'issue')).id;
  },

  async remind({ editor, invoices }, { invoice }) {
    const due = await editor.read('/api/invoices?view=to_remind');
    expect(due.map(({ id }) => id)).toContain(invoices[invoice]);
    await editor.act('invoices', invoices[invoice], 'remind');
  },

  async refund({ admin, invoices }, { on, invoice }) {
    const { id, outstandingCents } = await admin.read(`/api/invoices/${invoices[invoice]}`);
    await admin.act('invoices', id, 'payments', { date: on, amountCents: outstandingCents });
  },

  takeCash: ({ admin, invoices }, { on, invoice, cents }) =>
    admin.act('invoices', invoices[invoice], 'payments', { date: on, amountCents: cents, method: 'cash' }),

  async moveCash({ admin, invoices }, { from, to }) {
    const [{ date, amountCents, method }] = (await admin.read(`/api/invoices/${invoices[from]}`)).payments;
    await admin.act('invoices', invoices[from], 'undo-payment', { payment: 1 });
    await admin.act('invoices', invoices[to], 'payments', { date, amountCents, method });
  },
};
