import { readFileSync } from 'node:fs';
import { globalAgent } from 'node:https';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readAnswer } from '@modules/verifactu/server/message';
import { sendRecords } from '@modules/verifactu/server/send-records';
import { setMark } from '@platform/server/marks';
import { startApp } from '@support/app';
import { setUpBilling } from '@support/billing';
import { installCertificate, makeServerCertificate } from '@support/certificate';
import { officialPath, schemaErrors } from '@support/official-files';
import { DECLARED, isQuery, soapFault, startTaxAgency, valuesOf } from '@support/tax-agency';

const SECOND = 1000;
let app, agency;

beforeAll(async () => {
  agency = await startTaxAgency();
  globalAgent.options.ca = agency.ca;
  app = await setUpBilling(await startApp({ env: { VERIFACTU_URL: agency.url } }));
  expect(app.services.config.verifactuUrl).toMatch(/^https:\/\/127\.0\.0\.1:/);
  await installCertificate(app);
  await app.admin.configure('verifactu', { mode: 'test', ...DECLARED });
});
afterAll(() => Promise.all([app.close(), agency.close()]));
beforeEach(() => app.advance(120 * SECOND));

/** Moves the clock, runs the sender, and returns the message that it sent, if any. */
async function sendAfter(seconds = 0) {
  app.advance(seconds * SECOND);
  const before = agency.messages.length;
  await sendRecords(app.ctx());
  return agency.messages[before]?.xml;
}
const codesIn = (xml: string) => valuesOf(xml, 'IDFactura').map((id) => valuesOf(id, 'NumSerieFactura')[0]);
const recordsOf = ({ id }) => app.admin.read(`/api/invoices/${id}/verifactu`);
const latestOf = async (invoice) => (await recordsOf(invoice)).at(-1);
const warnings = async () =>
  (await app.editor.read('/api/verifactu/warnings')).map(({ code, params }) => [code, params.number]);
const chain = async () => (await app.admin.read('/api/verifactu')).chains[0];

test('records go once, in order and in one message, with the client certificate', async () => {
  const issued = [await app.issued(), await app.issued()];
  await Promise.all([sendRecords(app.ctx()), sendRecords(app.ctx())]);
  expect(agency.messages).toHaveLength(1);
  const [{ xml, client }] = agency.messages;
  expect(client).toBe('00000014Z UXÍA NÚÑEZ (R: F99999021)');
  expect(codesIn(xml)).toEqual(issued.map(({ code }) => code));
  expect(xml).not.toContain('RemisionVoluntaria');
  expect(await latestOf(issued[1])).toMatchObject({
    state: 'accepted',
    receipt: 'A-1',
    needsAmendment: false,
  });
  expect(await sendAfter(600)).toBeUndefined();
});

test('the next message waits as long as the last answer said', async () => {
  agency.waitSeconds = 90;
  await app.issued();
  await sendAfter();
  agency.waitSeconds = 60;
  const { code } = await app.issued();
  await app.admin.post('/api/verifactu/resume');
  expect(await sendAfter(89)).toBeUndefined();
  const xml = await sendAfter(1);
  expect([codesIn(xml), valuesOf(xml, 'Incidencia')]).toEqual([[code], []]);
});

test('a partly accepted message settles each record, and amendments carry the right flags', async () => {
  const [good, rejected, flawed, late] = [
    await app.issued(),
    await app.issued(),
    await app.issued(),
    await app.issued(),
  ];
  agency.errors.set(rejected.code, 1239).set(flawed.code, 2001).set(late.code, 2004);
  await sendAfter();
  expect(await Promise.all([good, rejected, flawed, late].map(latestOf))).toMatchObject([
    { state: 'accepted', needsAmendment: false },
    { state: 'rejected', errorCode: 1239, errorText: 'Error 1239', receipt: null, needsAmendment: true },
    { state: 'accepted_with_errors', needsAmendment: true },
    { state: 'accepted_with_errors', needsAmendment: false },
  ]);
  expect(await warnings()).toEqual([['verifactu_to_amend', 2]]);
  expect((await app.admin.read('/api/verifactu/records?view=to_amend')).total).toBe(2);

  async function amend(invoice, body?) {
    await app.admin.act('invoices', invoice.id, 'verifactu/amend', body);
    expect((await app.admin.post(`/api/invoices/${invoice.id}/verifactu/amend`)).status).toBe(409);
    const xml = await sendAfter(60);
    return ['Subsanacion', 'RechazoPrevio', 'IDType'].map((name) => valuesOf(xml, name).join());
  }
  expect(await amend(rejected, { customerTaxId: '00000014Z', notInCensus: true })).toEqual(['S', 'X', '07']);
  agency.errors.set(flawed.code, 1100);
  expect(await amend(flawed)).toEqual(['S', '', '']);
  expect(await amend(flawed, { customerName: 'MUIÑO SL' })).toEqual(['S', 'S', '']);
  expect((await recordsOf(flawed)).map(({ state }) => state)).toEqual([
    'accepted_with_errors',
    'rejected',
    'accepted',
  ]);
  expect(await warnings()).toEqual([]);
  expect((await app.admin.post('/api/verifactu/verify')).body.faults).toEqual([]);
});

test('when an answer is lost, the duplicate that follows counts as accepted', async () => {
  const invoice = await app.issued();
  agency.mishaps.push((response, answer) => answer() && response.destroy());
  await sendAfter();
  expect((await latestOf(invoice)).state).toBe('pending');
  expect(valuesOf(await sendAfter(60), 'Incidencia')).toEqual(['S']);
  expect(await recordsOf(invoice)).toMatchObject([{ state: 'accepted', errorCode: null }]);
});

test('a duplicate at the first attempt is a rejection', async () => {
  const invoice = await app.issued();
  agency.stored.set(invoice.code, '');
  await sendAfter();
  expect(await latestOf(invoice)).toMatchObject({ state: 'rejected', errorCode: 3000 });
  agency.stored.delete(invoice.code);
  await app.admin.act('invoices', invoice.id, 'verifactu/amend');
  await sendAfter(60);
});

test('through an outage it retries at least hourly, warns, keeps the order and flags the incident', async () => {
  const mishaps = [
    (response) => response.writeHead(500).end(soapFault('Server', 'Mantenimiento')),
    (response) => response.writeHead(302, { location: '/login' }).end(),
    (response) => response.end('<html><p>'),
    (response) => response.writeHead(200, { 'content-length': 999 }).write('<e', () => response.destroy()),
    ...Array(4).fill((response) => response.destroy()),
  ];
  agency.mishaps.push(...mishaps);
  const first = await app.issued();
  await sendAfter();
  expect(await chain()).toMatchObject({ lastError: 'Mantenimiento', halted: false });
  const second = await app.issued();
  expect(await warnings()).toEqual([['verifactu_undelivered', 2]]);
  expect(await sendAfter(59)).toBeUndefined();
  for (let tries = 1; tries < mishaps.length; tries += 1) expect(await sendAfter(3590)).toBeDefined();

  const xml = await sendAfter(3590);
  expect([codesIn(xml), valuesOf(xml, 'Incidencia')]).toEqual([[first.code, second.code], ['S']]);
  expect(await chain()).toMatchObject({ pending: 0, lastError: null });
  expect(await warnings()).toEqual([]);
});

test('a server that never answers is given up on, and the record goes again', async () => {
  const invoice = await app.issued();
  const timer = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(timer.signal);
  onTestFinished(() => timeout.mockRestore());
  agency.mishaps.push(() => timer.abort());
  await sendAfter();
  expect(timeout).toHaveBeenCalledWith(60 * SECOND);
  expect(await chain()).toMatchObject({
    pending: 1,
    halted: false,
    lastError: expect.stringMatching(/abort/),
  });
  await sendAfter(60);
  expect((await latestOf(invoice)).state).toBe('accepted');
});

test('a fault of ours stops the sending until an admin resumes it', async () => {
  const invoice = await app.issued();
  agency.mishaps.push((response) => response.writeHead(500).end(soapFault('Client', 'Codigo[4104]')));
  await sendAfter();
  expect(await sendAfter(7200)).toBeUndefined();
  expect(await chain()).toMatchObject({ halted: true, pending: 1, lastError: 'Codigo[4104]' });
  await app.admin.configure('organisation', { name: 'BEIRAMAR ESCENA' });
  await app.admin.post('/api/verifactu/resume');
  expect(valuesOf(await sendAfter(), 'ObligadoEmision')[0]).toContain('BEIRAMAR ESCENA');
  expect((await latestOf(invoice)).state).toBe('accepted');
});

test('nothing goes without a certificate, with one that the server refuses, or to a server that is not trusted', async () => {
  const invoice = await app.issued();
  await app.admin.delete('/api/certificate');
  expect(await sendAfter()).toBeUndefined();
  expect(await warnings()).toEqual([['verifactu_no_certificate', 1]]);

  // Made for a server, so it is no good as a client's.
  const { key: privateKey, cert } = makeServerCertificate();
  await app.services.db
    .insertInto('certificate')
    .values({ slot: 1, privateKey, chain: cert, uploadedAt: '' })
    .execute();
  expect(await sendAfter()).toBeUndefined();
  expect(await warnings()).toEqual([['verifactu_undelivered', 1]]);

  await installCertificate(app);
  globalAgent.options.ca = undefined;
  expect(await sendAfter(3600)).toBeUndefined();
  expect((await chain()).lastError).toMatch(/certificate/);
  globalAgent.options.ca = agency.ca;
  expect(codesIn(await sendAfter(3600))).toEqual([invoice.code]);
});

test('a record held up by a stopped program is flagged, and the notice to opt out is carried', async () => {
  await app.admin.configure('verifactu', { endsOn: '2026-12-31' });
  await app.issued();
  const xml = await sendAfter(600);
  expect([valuesOf(xml, 'FechaFinVeriFactu'), valuesOf(xml, 'Incidencia')]).toEqual([['31-12-2026'], ['S']]);
});

test("every message so far, and each of the stand-in's answers, fits the official schema", async (context) => {
  const documents = agency.messages
    .filter(({ xml }) => !isQuery(xml))
    .flatMap(({ xml, answer }) => (answer ? [xml, answer] : [xml]));
  expect(documents.length).toBeGreaterThan(30);
  expect(await schemaErrors(context, 'verifactu/all-soap.xsd', ...documents)).toEqual([]);
});

test('an answer written apart from the stand-in is read alike', async (context) => {
  const answer = readFileSync(officialPath(context, 'samples/verifactu/made-response-partial.xml'), 'utf8');
  const records = [1, 2, 3, 4].map((id) => ({ id, code: `A-${id}`, date: '2026-12-25' }));
  expect(await readAnswer(200, answer, records.slice(0, 3))).toMatchObject({
    waitSeconds: 60,
    verdicts: [
      { state: 'accepted', receipt: 'A-EXAMPLE0000001' },
      { state: 'accepted_with_errors', errorCode: 2000 },
      { state: 'rejected', errorCode: 3000 },
    ],
  });
  expect(await readAnswer(200, answer, records)).toHaveProperty('failure');
});

test('a full batch of 1,000 goes without waiting, and the rest waits', async () => {
  await app.issued();
  await sendAfter();
  const { code } = await app.issued();
  // Copies of a real record: only their number matters here.
  const { db } = app.services;
  const model = await db
    .selectFrom('verifactu_records')
    .selectAll()
    .where('code', '=', code)
    .executeTakeFirst();
  const copies = Array.from({ length: 1000 }, (_, index) => ({
    ...{ ...model, id: undefined, position: model.position + index + 1, code: `C${index}` },
    xml: model.xml.replace(code, `C${index}`),
  }));
  await db.insertInto('verifactu_records').values(copies.slice(0, 998)).execute();
  expect(await sendAfter(1)).toBeUndefined();
  await db.insertInto('verifactu_records').values(copies.slice(998)).execute();
  expect(codesIn(await sendAfter(1))).toEqual([code, ...copies.slice(0, 999).map((copy) => copy.code)]);
  expect(await sendAfter(59)).toBeUndefined();
  expect(codesIn(await sendAfter(1))).toEqual(['C999']);
});

test('the demo opens no connection unless it is given a server of its own', async () => {
  const demo = await setUpBilling(await startApp({ env: { VERIFACTU_URL: agency.url } }));
  const connect = vi.spyOn(globalAgent, 'addRequest').mockImplementation(() => {
    throw new Error('No connection leaves this test');
  });
  onTestFinished(() => {
    connect.mockRestore();
    return demo.close();
  });
  await installCertificate(demo);
  await demo.admin.configure('verifactu', { mode: 'test', ...DECLARED });
  await setMark(demo.ctx().db, 'demo');
  await demo.issued();
  // First with its own server, which shows that every attempt is caught here.
  await sendRecords(demo.ctx());
  expect(connect).toHaveBeenCalledTimes(1);

  demo.advance(3600 * SECOND);
  await sendRecords({ ...demo.ctx(), config: { ...demo.services.config, verifactuUrl: undefined } });
  expect(connect).toHaveBeenCalledTimes(1);
});
