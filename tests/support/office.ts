import { DOMParser } from '@xmldom/xmldom';
import xpath from 'xpath';

export const OWN_IBAN = 'ES9121000418450200051332';
export const SUPPLIER_IBAN = 'ES2100000000020000000030';
export const ADDRESS = { address: 'Rúa do Exemplo 1', postalCode: '15703', city: 'Santiago de Compostela' };

/** An organisation that can issue invoices and pay wages, under a name that XML must escape. */
export async function openOffice(app) {
  await app.admin.configure('organisation', {
    name: 'Són & Luz <Ría>, S. Coop.',
    taxId: 'F99999021',
    ...ADDRESS,
  });
  await app.admin.configure('billing', { iban: OWN_IBAN });
}

export const addProducer = (app, values = {}) =>
  app.admin.create('contacts', { name: 'Muíño Producións, S.L.', taxId: 'B99999039', ...ADDRESS, ...values });

export const line = (unitPriceCents: number, more = {}) => ({
  description: 'Actuación',
  unitPriceCents,
  ...more,
});

export async function issueInvoice(app, producer, lines, more = {}) {
  const draft = await app.admin.create('invoices', {
    producerId: producer.id,
    concept: 'Concerto',
    lines,
    ...more,
  });
  return app.admin.act('invoices', draft.id, 'issue');
}

export async function issueCorrective(app, invoice, input = { reason: 'Suspendido' }) {
  const draft = await app.admin.act('invoices', invoice.id, 'correct', input);
  return app.admin.act('invoices', draft.id, 'issue');
}

export const addArtist = (app, values = {}) =>
  app.addAccount({ contributionGroup: '3', irpfRate: 2, iban: 'ES7921000813610123456789', ...values });

/** One day as an artist. At 180.00 gross it withholds 3.60 and 11.79 and pays 164.61; at 800.00, 16.00, 28.04 and 755.96. */
export async function approvePayslip(app, person, more = {}) {
  const values = { professionalId: person.id, date: '2026-10-01', days: 1, grossCents: 18_000, ...more };
  return app.admin.act('payrolls', (await app.admin.create('payrolls', values)).id, 'approve');
}

/** Returns a function that gives the texts at a path such as `Invoice/Items`, wherever it begins. */
export function xmlReader(xml) {
  const document = new DOMParser().parseFromString(String(xml), 'text/xml');
  return (path: string) =>
    xpath
      .select(`//${path.replace(/\w+/g, "*[local-name()='$&']")}`, document)
      .map((node) => node.textContent);
}
