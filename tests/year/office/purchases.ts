/** Received invoices and tickets. */

const linesFor = (description: string, base: number) => [{ description, unitPriceCents: base, vatRate: 21 }];

/** A draft that the program made waits for the supplier's number. */
async function approveDraft({ admin }, id: number, supplierCode: string, changes = {}) {
  await admin.update('purchases', id, { supplierCode, ...changes });
  await admin.act('purchases', id, 'approve');
}

export const purchaseWork = {
  async buy(office, { on, purchase, from, base, job, account, due }) {
    const { id } = await office.editor.create('purchases', {
      ...{ date: on, dueDate: due, concept: purchase, lines: linesFor(purchase, base) },
      ...{ supplierId: office.contacts[from], bookingId: office.bookings[job], expenseAccount: account },
    });
    await approveDraft(office, id, `C-${on}`);
    office.purchases[purchase] = id;
  },

  async creditNote(office, { on, purchase, base }) {
    const { id } = await office.admin.act('purchases', office.purchases[purchase], 'correct');
    await approveDraft(office, id, `A-${on}`, { lines: linesFor(purchase, -base) });
  },

  async retypePurchase({ admin, purchases }, { purchase, base }) {
    await admin.act('purchases', purchases[purchase], 'reopen');
    await admin.update('purchases', purchases[purchase], { lines: linesFor(purchase, base) });
    await admin.act('purchases', purchases[purchase], 'approve');
  },

  async billShare(office, { on, job }) {
    const { admin, settlements } = office;
    await admin.act('settlements', settlements[job], 'draft-invoices');
    const [{ id }] = await admin.read(`/api/purchases?settlementId=${settlements[job]}`);
    await approveDraft(office, id, `X-${on}`);
  },

  async ticket(office, { on, who, project, cents }) {
    const { id } = await office.people[who].create('purchases', {
      ...{ date: on, concept: 'Cordas', ticketCents: cents },
      ...{ projectId: office.projects[project], borneBy: 'fund' },
    });
    await office.admin.act('purchases', id, 'approve');
  },

  /** Only the first is typed. It repeats by itself. */
  async rent(office, { on, from, base, retentionRate }) {
    const supplierId = office.contacts[from];
    office.purchases.rent ??= await office.editor.create('purchases', {
      ...{ date: on, supplierId, concept: 'Aluguer', lines: linesFor('Aluguer', base) },
      ...{ retentionRate, retentionKind: 'rent', repeats: 'monthly' },
    });
    const [{ id }] = await office.admin.read(`/api/purchases?supplierId=${supplierId}&date=${on}`);
    await approveDraft(office, id, `L-${on}`);
    office.purchases.lastRent = id;
  },

  endLease: ({ admin, purchases }) => admin.act('purchases', purchases.lastRent, 'stop-repeating'),
};
