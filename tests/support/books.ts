import { afterEach, beforeEach, expect } from 'vitest';
import { startApp } from './app';
import { faultsOf } from './check';
import { addProducer, line, openOffice, SUPPLIER_IBAN } from './office';

/** An office with a customer and a supplier, and ways to buy from the one and to read the books. */
async function openBooks(app) {
  await openOffice(app);
  const customer = await addProducer(app);
  const supplier = await addProducer(app, {
    name: 'Furgonetas Lugo, S.L.',
    taxId: 'B99999088',
    iban: SUPPLIER_IBAN,
  });
  let serial = 0;
  const draft = (cents: number, values = {}) =>
    app.admin.create('purchases', {
      supplierId: supplier.id,
      supplierCode: `S-${++serial}`,
      date: '2026-10-01',
      concept: 'Furgoneta',
      lines: [line(cents)],
      ...values,
    });
  return {
    customer,
    supplier,
    draft,
    buy: async (cents: number, values?) =>
      app.admin.act('purchases', (await draft(cents, values)).id, 'approve'),
    /** Debits less credits by account, without those that are at zero. */
    async balances(query = '') {
      const rows = await app.admin.read(`/api/ledger/balances${query}`);
      return Object.fromEntries(
        rows.map((row) => [row.account, row.debitCents - row.creditCents]).filter(([, cents]) => cents),
      );
    },
    owedTo: async ({ id }) => (await app.admin.read(`/api/users/${id}/statement`)).balanceCents,
  };
}

/** A new application for each test, as each reads the whole of its books. */
export function useFreshBooks(options?) {
  const [app, books] = [{}, {}];
  beforeEach(
    async () => void Object.assign(books, await openBooks(Object.assign(app, await startApp(options)))),
  );
  afterEach(async () => {
    // Whatever the test did, the books must still agree with the documents.
    const faults = await faultsOf(app.env, app.services.clock);
    await app.close();
    expect(faults).toEqual({});
  });
  return { app, books };
}
