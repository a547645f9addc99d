import { createHash } from 'node:crypto';
import { globalAgent } from 'node:https';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sendRecords } from '@modules/verifactu/server/send-records';
import { startApp } from '@support/app';
import { line, PRODUCER, refusal, setUpBilling } from '@support/billing';
import { installCertificate } from '@support/certificate';
import { schemaErrors } from '@support/official-files';
import { DECLARED, isQuery, soapFault, startTaxAgency, valuesOf } from '@support/tax-agency';

let app, agency;

beforeAll(async () => {
  agency = await startTaxAgency();
  globalAgent.options.ca = agency.ca;
  app = await setUpBilling(await startApp({ env: { VERIFACTU_URL: agency.url } }));
  await installCertificate(app);
  await app.admin.configure('verifactu', { mode: 'test', ...DECLARED });
});
afterAll(() => Promise.all([app.close(), agency.close()]));

/** Runs the sender after its wait, and returns the message that it sent, if any. */
async function send(seconds = 120) {
  app.advance(seconds * 1000);
  const before = agency.messages.length;
  await sendRecords(app.ctx());
  return agency.messages[before]?.xml;
}
const recordsOf = ({ id }) => app.admin.read(`/api/invoices/${id}/verifactu`);
const latestOf = async (invoice) => (await recordsOf(invoice)).at(-1);
const statesOf = async (invoice) => (await recordsOf(invoice)).map(({ state }) => state);
const reread = ({ id }) => app.admin.read(`/api/invoices/${id}`);
const chain = async () => (await app.admin.read('/api/verifactu')).chains[0];
const amend = ({ id }, body?) => app.admin.post(`/api/invoices/${id}/verifactu/amend`, body);
const annul = ({ id }, client = app.admin) =>
  client.post(`/api/invoices/${id}/verifactu/annul`, { reason: 'Era unha proba' });
const setAside = ({ id }, client = app.admin) => client.post(`/api/verifactu/records/${id}/set-aside`);
const flags = (xml: string, ...names) => names.map((name) => valuesOf(xml, name).join());
const loseAnswer = (response, answer) => answer() && response.destroy();

async function sent(values?, error?: number) {
  const invoice = await app.issued(values);
  if (error) agency.errors.set(invoice.code, error);
  await send();
  return invoice;
}

describe('amending', () => {
  test('an accepted record can be amended, and later records keep what was mended', async () => {
    const invoice = await sent();
    await amend(invoice, { customerName: 'MUINO SL' });
    expect(flags(await send(), 'Subsanacion', 'RechazoPrevio')).toEqual(['S', '']);
    await amend(invoice);
    await app.corrective(invoice);
    expect(valuesOf(await send(), 'IDDestinatario')).toEqual(
      Array(2).fill(expect.stringContaining('MUINO SL')),
    );
    expect(await statesOf(invoice)).toEqual(['accepted', 'accepted', 'accepted']);
  });

  test('only a natural person with a Spanish tax ID can be outside the census', async () => {
    const invoice = await sent();
    for (const values of [{}, { customerTaxId: '501964843', country: 'PT' }])
      expect(await refusal(amend(invoice, { ...values, notInCensus: true }))).toEqual([
        400,
        { notInCensus: 'verifactu_persons_only' },
      ]);
    await amend(invoice, { customerTaxId: 'X0000014Z', notInCensus: true });
    expect(flags(await send(), 'CodigoPais', 'IDType', 'ID')).toEqual(['ES', '07', 'X0000014Z']);
  });

  test.each([1239, 2001])('after error %i, nothing is due once a corrective is accepted', async (error) => {
    const invoice = await sent({}, error);
    const corrective = await app.corrective(invoice);
    agency.errors.set(corrective.code, 1100);
    await send();
    expect((await latestOf(invoice)).needsAmendment).toBe(true);
    await amend(corrective);
    await send();
    expect((await latestOf(invoice)).needsAmendment).toBe(false);
    expect(await app.admin.read('/api/verifactu/warnings')).toEqual([]);
  });
});

describe('a duplicate', () => {
  test("after an outage is rejected if the number is another invoice's, whose record an annulment spares", async () => {
    const model = await sent();
    const invoice = await app.issued();
    const foreign = agency.stored.get(model.code).replaceAll(model.code, invoice.code);
    agency.stored.set(invoice.code, foreign);
    agency.mishaps.push((response) => response.writeHead(503).end());
    await send();
    await send();
    expect(await latestOf(invoice)).toMatchObject({ state: 'rejected', errorCode: 3000 });
    await annul(invoice);
    await send();
    expect([agency.stored.get(invoice.code), (await chain()).toAmend]).toEqual([foreign, 0]);
  });

  test('is looked for under the month of the service, and waits while the query fails', async () => {
    const invoice = await app.issued({ serviceDate: '2026-08-15' });
    agency.mishaps.push(loseAnswer, undefined, (response) => response.end(soapFault('Server', 'Pechado')));
    await send();
    const other = await sent();
    expect([await statesOf(invoice), await statesOf(other)]).toEqual([['pending'], ['accepted']]);
    expect((await chain()).lastError).toContain('Pechado');
    await send();
    expect(await statesOf(invoice)).toEqual(['accepted']);
  });

  test('shows that a record set aside for want of an answer had arrived', async () => {
    agency.mishaps.push(loseAnswer);
    const invoice = await sent();
    await setAside(await latestOf(invoice));
    await amend(invoice);
    await send();
    await amend(invoice);
    expect(flags(await send(), 'RechazoPrevio')).toEqual(['S']);
    expect(await statesOf(invoice)).toEqual(['accepted', 'rejected', 'accepted']);
  });
});

describe('annulling', () => {
  test('adds a chained record, and the invoice keeps its number and is no longer owed', async () => {
    const invoice = await sent();
    const previous = (await latestOf(invoice)).hash;
    expect((await annul(invoice, app.editor)).status).toBe(403);
    expect((await annul(invoice)).status).toBe(200);
    const xml = await send();
    const [time] = valuesOf(xml, 'FechaHoraHusoGenRegistro');
    const text = `IDEmisorFacturaAnulada=F99999021&NumSerieFacturaAnulada=${invoice.code}&FechaExpedicionFacturaAnulada=07-10-2026&Huella=${previous}&FechaHoraHusoGenRegistro=${time}`;
    const hash = createHash('sha256').update(text).digest('hex').toUpperCase();
    expect(flags(xml, 'Huella', 'SinRegistroPrevio', 'RechazoPrevio')).toEqual([
      `${previous},${hash}`,
      '',
      '',
    ]);
    expect(await latestOf(invoice)).toMatchObject({
      isAnnulment: true,
      state: 'accepted',
      reason: 'Era unha proba',
    });
    expect(await reread(invoice)).toMatchObject({
      status: 'annulled',
      outstandingCents: 0,
      code: invoice.code,
    });
    expect([(await annul(invoice)).status, (await amend(invoice)).status]).toEqual([409, 409]);
    expect((await sent()).number).toBe(invoice.number + 1);
  });

  test("leaves the quarter's figures as they were before the invoice", async () => {
    const quarter = () => app.admin.read('/api/quarter?year=2026&quarter=4');
    const before = await quarter();
    const invoice = await sent();
    expect(await quarter()).not.toEqual(before);
    await annul(invoice);
    await send();
    expect(await quarter()).toEqual(before);
  });

  test('before the first record has gone, sends the two in turn', async () => {
    const invoice = await app.issued();
    await annul(invoice);
    expect(await send()).not.toContain('RegistroAnulacion');
    expect(await send()).toContain('RegistroAnulacion');
    expect(await statesOf(invoice)).toEqual(['accepted', 'accepted']);
  });

  test('says when the tax agency has no record, and goes again when refused', async () => {
    const unknown = await sent({}, 1239);
    await annul(unknown);
    agency.mishaps.push(loseAnswer);
    expect(flags(await send(), 'SinRegistroPrevio', 'RechazoPrevio')).toEqual(['S', '']);
    await send();
    expect(await statesOf(unknown)).toEqual(['rejected', 'accepted']);

    const known = await sent();
    await annul(known);
    agency.errors.set(known.code, 1100);
    await send();
    expect((await latestOf(known)).needsAmendment).toBe(true);
    await amend(known);
    expect(flags(await send(), 'SinRegistroPrevio', 'RechazoPrevio')).toEqual(['', 'S']);
  });

  test('is refused for a draft, or with payments or a corrective, whose own annulment restores the debt', async () => {
    expect((await annul(await app.draft())).status).toBe(409);
    const paid = await app.issued();
    await app.admin.act('invoices', paid.id, 'payments', { date: '2026-10-07', amountCents: 100 });
    expect(await refusal(annul(paid))).toEqual([409, 'annul_has_payments']);
    const original = await app.issued();
    const corrective = await app.corrective(original, { lines: [line(-1000)] });
    expect(await refusal(annul(original))).toEqual([409, 'annul_has_correctives']);
    await send();
    await annul(corrective);
    await send();
    expect(await reread(original)).toMatchObject({ status: 'issued', outstandingCents: 12_100 });
  });
});

test('every message, query and answer so far fits the official schemas', async (context) => {
  const documents = agency.messages.flatMap(({ xml, answer }) => (answer ? [xml, answer] : [xml]));
  expect(documents.filter(isQuery).length).toBeGreaterThan(5);
  expect(await schemaErrors(context, 'verifactu/all-soap.xsd', ...documents)).toEqual([]);
});

test('a record with a country that 0.1.0 wrote and the schema lacks is singled out, set aside and amended', async () => {
  const island = await app.admin.create('contacts', { ...PRODUCER, country: 'Martinica', taxId: '123' });
  const before = [await app.issued(), await app.issued(), await app.issued()];
  const culprit = await app.issued({ producerId: island.id });
  const after = await app.issued();
  const { db, engine } = app.services;
  const run = (statement: string) => sql.raw(statement).execute(db);
  await run(
    `drop trigger verifactu_records_guard_update${engine === 'postgres' ? ' on verifactu_records' : ''}`,
  );
  await run(
    `update verifactu_records set xml = replace(xml, '>FR<', '>MQ<') where "invoiceId" = ${culprit.id}`,
  );
  agency.refuses = />MQ</;
  expect((await setAside(await latestOf(culprit))).status).toBe(409);

  while (await send());
  const { halted, pending, next } = await chain();
  expect([halted, pending, next.code]).toEqual([true, 2, culprit.code]);
  expect((await setAside(next, app.editor)).status).toBe(403);
  expect((await setAside(next)).status).toBe(200);
  expect((await setAside(next)).status).toBe(409);
  await send();
  expect((await Promise.all([...before, after].map(statesOf))).flat()).toEqual(Array(4).fill('accepted'));
  expect(await latestOf(culprit)).toMatchObject({
    errorText: expect.stringContaining('4102'),
    needsAmendment: true,
  });

  await amend(culprit);
  expect(flags(await send(), 'Subsanacion', 'RechazoPrevio', 'CodigoPais')).toEqual(['S', 'X', 'FR']);
  expect(await statesOf(culprit)).toEqual(['set_aside', 'accepted']);
  expect(await app.admin.read('/api/verifactu/warnings')).toEqual([]);
});

test('the chain verifies with its annulments, and a change to one is found', async () => {
  const faults = async () =>
    (await app.admin.post('/api/verifactu/verify')).body.faults.map(({ fault }) => fault);
  expect(await faults()).toEqual([]);
  await sql`update verifactu_records set xml = replace(xml, 'Anulada>07', 'Anulada>08')
    where id = (select min(id) from verifactu_records where "isAnnulment" = 1)`.execute(app.services.db);
  expect(await faults()).toEqual(['altered']);
});
