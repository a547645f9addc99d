import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import jsQR from 'jsqr';
import { sql } from 'kysely';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { agencyTimestamp, annulmentHash, registrationHash } from '@modules/verifactu/server/hash';
import { writeMessage } from '@modules/verifactu/server/message';
import { verifyChainCommand } from '@modules/verifactu/server/verify-chain-command';
import { line, PRODUCER, refusal, useBilling } from '@support/billing';
import { installCertificate } from '@support/certificate';
import { pdfPages, pdfText } from '@support/files';
import { needsProgram, schemaErrors } from '@support/official-files';
import { DECLARED, valuesOf } from '@support/tax-agency';
import { version } from '../../../../package.json';

// Nothing here runs the sender.
const app = useBilling();
const save = (values) => app.admin.patch('/api/settings/verifactu', values);
const recordsOf = ({ id }) => app.admin.read(`/api/invoices/${id}/verifactu`);
const xmlOf = async (invoice) =>
  String((await app.admin.get(`/api/verifactu/records/${(await recordsOf(invoice))[0].id}/xml`)).bytes);
const pdfOf = async ({ id }) => (await app.admin.get(`/api/invoices/${id}/pdf`)).bytes;

test("the tax agency's three published hashes are reproduced", () => {
  const alta = (NumSerieFactura: string, Huella: string, second: number) =>
    registrationHash({
      ...{ Huella, NumSerieFactura, IDEmisorFactura: '89890001K', FechaExpedicionFactura: '01-01-2024' },
      ...{ TipoFactura: 'F1', CuotaTotal: '12.35', ImporteTotal: ' 123.45 ' },
      FechaHoraHusoGenRegistro: agencyTimestamp(new Date(`2024-01-01T18:20:${second}.700Z`), 'Europe/Madrid'),
    });
  const first = alta('12345678/G33', '', 30);
  const second = alta('12345679/G34', first, 35);
  const third = annulmentHash({
    IDEmisorFactura: '89890001K',
    NumSerieFactura: '12345679/G34',
    FechaExpedicionFactura: '01-01-2024',
    Huella: second,
    FechaHoraHusoGenRegistro: '2024-01-01T19:20:40+01:00',
  });
  expect([first, second, third]).toEqual([
    '3C464DAF61ACB827C65FDA19F352A4E3BDC2C640E9E9FC4CC058073F38F12F60',
    'F7B94CFD8924EDFF273501B01EE5153E4CE8F259766F88CF6ACB8935802A2B97',
    '177547C0D57AC74748561D054A9CEC14B4C4EA23D1BEFD6F2E69E3A388F90C68',
  ]);
  expect(agencyTimestamp(new Date('2026-01-01T00:00:00.999Z'), 'Atlantic/Canary')).toBe(
    '2026-01-01T00:00:00+00:00',
  );
});

test('it is off until an admin names who declares it, and waits for its first day', async () => {
  expect(await recordsOf(await app.issued())).toEqual([]);
  expect(await refusal(save({ mode: 'test' }))).toEqual([
    400,
    { makerName: 'required', makerTaxId: 'required' },
  ]);
  expect((await app.admin.read('/api/settings/verifactu')).mode).toBe('off');
  await app.admin.configure('verifactu', { mode: 'test', startsOn: '2026-10-08', ...DECLARED });
  expect(await recordsOf(await app.issued())).toEqual([]);
});

describe('in test mode', () => {
  beforeAll(() => app.admin.configure('verifactu', { mode: 'test', startsOn: null, ...DECLARED }));

  test('each issue chains a record whose total leaves the retention out', async () => {
    const first = await app.issued({ lines: [line(100_000)], retentionRate: 15 });
    const second = await app.corrective(first, undefined, 'other');
    const sha = (text: string) => createHash('sha256').update(text).digest('hex').toUpperCase();
    const hashOf = ({ code }, rest: string) =>
      sha(
        `IDEmisorFactura=F99999021&NumSerieFactura=${code}&FechaExpedicionFactura=07-10-2026&${rest}&FechaHoraHusoGenRegistro=2026-10-07T12:00:00+02:00`,
      );
    const one = hashOf(first, 'TipoFactura=F1&CuotaTotal=210.00&ImporteTotal=1210.00&Huella=');
    const two = hashOf(second, `TipoFactura=R4&CuotaTotal=-210.00&ImporteTotal=-1210.00&Huella=${one}`);
    expect(await recordsOf(first)).toMatchObject([
      { position: 1, hash: one, state: 'pending', environment: 'test' },
    ]);
    expect(valuesOf(await xmlOf(first), 'PrimerRegistro')).toEqual(['S']);
    const xml = await xmlOf(second);
    expect(valuesOf(xml, 'Huella')).toEqual([one, two]);
    expect(valuesOf(xml, 'TipoRectificativa')).toEqual(['I']);
    expect(valuesOf(xml, 'IDFacturaRectificada')[0]).toContain(first.code);
  });

  test('simultaneous issues in two series make one unbroken chain', async () => {
    const series = await app.newSeries();
    const drafts = await Promise.all(
      [null, series, null, series, null, series].map((each) => app.draft({ series: each })),
    );
    await Promise.all([drafts[0], ...drafts].map(({ id }) => app.admin.act('invoices', id, 'issue')));
    expect((await app.admin.post('/api/verifactu/verify')).body).toEqual({ records: 8, faults: [] });
  });

  test('every kind of line and customer fits the official schema', async (context) => {
    const abroad = async (values) => (await app.admin.create('contacts', { ...PRODUCER, ...values })).id;
    const exempt = (exemption: string) => line(1000, { exemption });
    const lines = [
      line(1000),
      line(1000, { vatRate: 0 }),
      ...['exempt_culture', 'reverse_charge', 'not_subject'].map(exempt),
    ];
    const mixed = await app.issued({ lines, concept: 'Ñ & <ü>', serviceDate: '2026-10-01' });
    const issued = [
      mixed,
      await app.corrective(mixed),
      await app.issued({
        producerId: await abroad({ country: 'Portugal', taxId: 'PT999999990' }),
        lines: [exempt('eu_services')],
      }),
      await app.issued({
        producerId: await abroad({ country: 'México', taxId: 'XAXX010101000', name: 'é'.repeat(200) }),
      }),
    ];
    const xmls = await Promise.all(issued.map(xmlOf));
    const plain = (xml: string, name: string) =>
      valuesOf(xml, name).map((each) => each.replace(/(<[^>]+>)+/g, ' ').trim());
    expect(plain(xmls[0], 'DetalleDesglose')).toEqual([
      ...[
        '01 01 S1 21 10.00 2.10',
        '01 01 S1 0 10.00 0.00',
        '01 01 E1 10.00',
        '01 01 N1 10.00',
        '01 01 S2 0 10.00 0.00',
      ],
    ]);
    expect(xmls.flatMap((xml) => plain(xml, 'IDOtro'))).toEqual(['02 PT999999990', 'MX 04 XAXX010101000']);
    const header = { name: 'A & <B>', taxId: 'F99999021', isIncident: true, endsOn: '2026-12-31' };
    expect(
      await schemaErrors(
        context,
        'verifactu/all-soap.xsd',
        writeMessage(
          header,
          xmls.map((xml) => ({ xml })),
        ),
      ),
    ).toEqual([]);
  });

  test.each([
    ['price_or_law', 'R1'],
    [undefined, 'R1'],
    ['insolvency', 'R2'],
    ['bad_debt', 'R3'],
    ['other', 'R4'],
  ])('a corrective for the cause %s is of type %s', async (cause, type) => {
    const xml = await xmlOf(await app.corrective(await app.issued(), undefined, cause));
    expect([...valuesOf(xml, 'TipoFactura'), ...valuesOf(xml, 'TipoRectificativa')]).toEqual([type, 'I']);
  });

  test.each([
    ['México', 'PLA010101AB1', ['MX', '04']],
    ['México', 'FRAA010101AB1', ['MX', '04']],
    ['Polonia', 'PL9999999999', ['02']],
    [null, 'PL9999999999', ['02']],
    ['Reino Unido', 'XI999999999', ['02']],
    ['Reino Unido', 'GB999999999', ['GB', '04']],
    ['Portugal', '999999990', ['02']],
  ])('a customer in %s with the tax ID %s is identified as %j', async (country, taxId, expected) => {
    const { id } = await app.admin.create('contacts', { ...PRODUCER, country, taxId });
    const xml = await xmlOf(await app.issued({ producerId: id }));
    expect([...valuesOf(xml, 'CodigoPais'), ...valuesOf(xml, 'IDType')]).toEqual(expected);
  });

  test('what the tax agency would reject undoes the whole issue', async () => {
    const series = await app.newSeries();
    const nowhere = await app.admin.create('contacts', { ...PRODUCER, country: 'Atlántida', taxId: '123' });
    const attempt = async (values) =>
      refusal(app.admin.post(`/api/invoices/${(await app.draft({ series, ...values })).id}/issue`));
    expect(await attempt({ serviceDate: '2026-10-08' })).toEqual([
      400,
      { serviceDate: 'verifactu_service_after_issue' },
    ]);
    expect(await attempt({ date: '2024-10-27' })).toEqual([400, { date: 'verifactu_too_early' }]);
    expect(await attempt({ producerId: nowhere.id })).toEqual([409, 'country_unknown']);
    expect((await app.issued({ series })).number).toBe(1);
  });

  test('the printed QR code decodes to the right address, at the lawful size, on page one alone', async (context) => {
    const invoice = await app.issued({ lines: Array(30).fill(line(1000)), retentionRate: 15 });
    const pdf = await pdfOf(invoice);
    const [firstPage, secondPage] = await pdfPages(pdf);
    expect(firstPage).toMatch(/^QR tributario: VERI\*FACTU /);
    expect(secondPage).not.toContain('VERI*FACTU');

    needsProgram(context, 'pdftoppm');
    // 127 dots an inch is five a millimetre.
    const printed = execFileSync('pdftoppm', ['-png', '-r', '127', '-l', '1', '-H', '400', '-'], {
      input: pdf,
    });
    const { data, info } = await sharp(printed).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const { data: url, location } = jsQR(new Uint8ClampedArray(data), info.width, info.height);
    expect(url).toBe(
      `https://prewww2.aeat.es/wlpl/TIKE-CONT/ValidarQR?nif=F99999021&numserie=${invoice.code}&fecha=07-10-2026&importe=363.00`,
    );
    expect((location.topRightCorner.x - location.topLeftCorner.x) / 5).toBeCloseTo(32, 0);
  });

  test('the office is warned of records that cannot go', async () => {
    expect(await app.editor.read('/api/verifactu/warnings')).toMatchObject([
      { code: 'verifactu_no_certificate' },
    ]);
    expect(await app.user.read('/api/verifactu/warnings')).toEqual([]);
  });

  test('only admins reach the panel', async () => {
    const { id } = await app.issued();
    for (const client of [app.editor, app.partner, app.user]) {
      for (const path of ['settings/verifactu', 'verifactu', 'verifactu/records', 'verifactu/records/1/xml'])
        expect((await client.get(`/api/${path}`)).status).toBe(403);
      for (const verb of ['verify', 'resume'])
        expect((await client.post(`/api/verifactu/${verb}`)).status).toBe(403);
      expect((await client.patch('/api/settings/verifactu', { mode: 'off' })).status).toBe(403);
    }
    expect((await app.editor.post(`/api/invoices/${id}/verifactu/amend`)).status).toBe(403);
    expect((await app.admin.post(`/api/invoices/${id}/verifactu/amend`)).status).toBe(409);
  });
});

describe('production', () => {
  test('needs a certificate and a declaration of this very version', async () => {
    expect((await app.user.read('/api/verifactu/declaration')).isComplete).toBe(false);
    expect(await refusal(save({ mode: 'production', declaredVersion: '0.0.0' }))).toEqual([
      400,
      { mode: 'verifactu_needs_certificate', declaredVersion: 'verifactu_other_version' },
    ]);
    await installCertificate(app);
    await app.admin.configure('verifactu', { mode: 'production', declaredVersion: version });
    const { isComplete, items } = await app.user.read('/api/verifactu/declaration');
    expect([isComplete, items.map(({ letter }) => letter).join('')]).toEqual([true, 'abcdefghijkl']);
    const text = await pdfText(
      (await app.user.get('/api/verifactu/declaration/pdf', { 'accept-language': 'en' })).bytes,
    );
    expect(text).toMatch(/^DECLARACIÓN RESPONSABLE DEL SISTEMA INFORMÁTICO DE FACTURACIÓN a\) Nombre/);
    expect(text).toContain(DECLARED.makerName);
    expect(text).toContain('01/10/2026, Santiago de Compostela, España');
  });

  test('starts a chain of its own, and cannot be left before the year ends', async () => {
    const invoice = await app.issued();
    expect(await recordsOf(invoice)).toMatchObject([{ environment: 'production', position: 1 }]);
    expect(valuesOf(await xmlOf(invoice), 'PrimerRegistro')).toEqual(['S']);
    expect(await refusal(save({ endsOn: '2026-11-30' }))).toEqual([
      400,
      { endsOn: 'verifactu_year_end_only' },
    ]);
    app.setNow('2026-12-31T22:59:00Z');
    for (const values of [{ mode: 'off' }, { mode: 'test' }, { startsOn: '2027-07-01' }])
      expect(await refusal(save(values))).toEqual([
        400,
        { [Object.keys(values)[0]]: 'verifactu_bound_until' },
      ]);
    await app.admin.configure('verifactu', { endsOn: '2026-12-31' });

    app.setNow('2026-12-31T23:00:00Z');
    expect(await recordsOf(await app.issued())).toEqual([]);
    await app.admin.configure('verifactu', { mode: 'off', endsOn: null });
    expect(await pdfText(await pdfOf(invoice))).toMatch(/^QR tributario: VERI\*FACTU Beiramar/);
  });
});

test('the database refuses a change to a record, and one made behind its guards is found', async () => {
  const { db, engine } = app.services;
  const run = (statement: string) => sql.raw(statement).execute(db);
  const at = (position: number) => `where "chainId" = 1 and position = ${position}`;
  const alter = `update verifactu_records set xml = replace(xml, '1210.00', '1.00') ${at(1)}`;
  for (const statement of [alter, 'delete from verifactu_records'])
    await expect(run(statement)).rejects.toThrow('cannot be changed');
  expect((await verifyChainCommand(app.services)).succeeded).toBe(true);

  for (const [table, event] of [
    ['verifactu_records', 'update'],
    ['verifactu_records', 'delete'],
    ['invoices', 'update'],
  ])
    await run(`drop trigger ${table}_guard_${event}${engine === 'postgres' ? ` on ${table}` : ''}`);
  await run(alter);
  await run(`delete from verifactu_records ${at(4)}`);
  await run(
    `update invoices set "vatCents" = 1 where id = (select "invoiceId" from verifactu_records ${at(7)})`,
  );
  await run('delete from verifactu_records where "chainId" <> 1');
  const { lines, succeeded } = await verifyChainCommand(app.services);
  expect([succeeded, ...lines.slice(0, -1)]).toEqual([
    false,
    'test chain of F99999021, record 1: It does not match its hash',
    'test chain of F99999021, record 5: Records are missing',
    'test chain of F99999021, record 7: It does not match its invoice',
    'production chain of F99999021, record 1: Records are missing',
  ]);

  // A clock that has gone back is reported at the next issue, which still goes ahead.
  app.setNow('2026-10-07T09:00:00Z');
  await app.admin.configure('verifactu', { mode: 'test' });
  await app.issued({ series: await app.newSeries() });
  expect(await app.admin.read('/api/verifactu/warnings')).toMatchObject([{ code: 'verifactu_chain_fault' }]);
  expect((await app.admin.read('/api/homepage')).tasks).toContainEqual(
    expect.objectContaining({ name: 'verifactu_chain_fault', urgency: 'now', path: '/admin/verifactu' }),
  );
});
