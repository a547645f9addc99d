import { beforeAll } from 'vitest';
import { useApp } from './app';

export const ORGANISATION = {
  name: 'Beiramar & <Escena>, S. Coop. Galega',
  taxId: 'F99999021',
  address: 'Rúa do Exemplo 1',
  postalCode: '15701',
  city: 'Santiago de Compostela',
};

export const PRODUCER = {
  name: 'Muíño & Fillos <Producións>, S.L.',
  taxId: 'B99999039',
  address: 'Praza do Exemplo 3',
  postalCode: '36201',
  city: 'Vigo',
  email: 'muino@example.org',
};

export const line = (unitPriceCents: number, more = {}) => ({
  description: 'Concerto',
  quantity: 1,
  unitPriceCents,
  vatRate: 21,
  ...more,
});

/** Makes an application ready to invoice, and adds `draft`, `issued`, `corrective` and `newSeries` to it. */
export async function setUpBilling(app) {
  await app.admin.configure('organisation', ORGANISATION);
  const producer = await app.admin.create('contacts', PRODUCER);
  let serial = 0;
  const draft = (values = {}) =>
    app.admin.create('invoices', {
      producerId: producer.id,
      concept: 'Festas',
      lines: [line(10_000)],
      ...values,
    });
  return Object.assign(app, {
    producer,
    draft,
    issued: async (values?) => app.admin.act('invoices', (await draft(values)).id, 'issue'),
    async corrective(original, changes?, cause?) {
      const { id } = await app.admin.act('invoices', original.id, 'correct', { reason: 'Choiva', cause });
      if (changes) await app.admin.update('invoices', id, changes);
      return app.admin.act('invoices', id, 'issue');
    },
    /** A series that nothing has been issued in, for a test that counts or backdates. */
    async newSeries() {
      const prefix = `S${++serial}X`;
      const { otherSeries } = await app.admin.read('/api/settings/billing');
      await app.admin.configure('billing', { otherSeries: [...otherSeries, { prefix }] });
      return prefix;
    },
  });
}

export function useBilling(options?) {
  const app = useApp(options);
  beforeAll(() => setUpBilling(app));
  return app;
}

/** `[status, field errors or else the error code]`. */
export async function refusal(answering) {
  const { status, body } = await answering;
  return [status, body.errors ?? body.errorCode];
}
