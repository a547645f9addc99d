import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { csvRows, importInto } from '@support/spreadsheets';

const app = useApp();

const exported = (client, resource: string, query = '', language = 'es') =>
  client.get(`/api/${resource}/export?${query}`, { 'accept-language': language });

/** Read by another library than the one that wrote it. */
async function xlsxRows({ bytes }) {
  const [header, ...rows] = await readSheet(bytes);
  return rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])));
}

test('the export has all 23 rows of the filter, in its order, whatever the page', async () => {
  const rows = Array.from({ length: 45 }, (_, n) => `Sala ${n + 10},${n % 2 ? 'press' : 'venue'}`);
  await importInto(app.admin, 'contacts', `name,kind\n${rows.join('\n')}`);
  const query = 'kind=venue&q=sala&_sort=name&_order=desc&_start=20&_end=30';
  const expected = Array.from({ length: 23 }, (_, n) => `Sala ${54 - 2 * n}`);
  const csv = await exported(app.partner, 'contacts', `${query}&format=csv`);
  expect(csvRows(csv.bytes).map((row) => row.Nombre)).toEqual(expected);
  expect(csv.headers['content-disposition']).toContain('filename="Contactos 2026-10-07.csv"');
  const xlsx = await xlsxRows(await exported(app.partner, 'contacts', `${query}&format=xlsx`));
  expect(xlsx.map((row) => row.Nombre)).toEqual(expected);
});

test('a CSV file opens right in a Spanish Excel', async () => {
  await app.admin.create('contacts', { name: 'Compañía Ría', kind: 'promoter' });
  const { bytes } = await exported(app.admin, 'contacts', 'q=compania');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(String(bytes)).toMatch(/Nombre;.*\r\nCompañía Ría;Entidad;Promotora;.*\r\n$/);
});

test('a formula stays text; dates and amounts are typed, and a negative one stays a number', async () => {
  const producer = await app.admin.create('contacts', { name: '@Formulas' });
  const lines = [{ description: 'x', quantity: 1, unitPriceCents: 125_050, vatRate: 21 }];
  await app.admin.create('invoices', { producerId: producer.id, concept: '=1+1', date: '2026-04-03', lines });
  const file = 'code,date,producer,concept,base,vatRate,corrects\nX1,1/2/2026,@Formulas,+a,10,21,';
  await importInto(app.admin, 'invoices', `${file}\nX2,2/2/2026,@Formulas,-b,-10,21,X1 · +a`);

  const pick = (rows) => rows.map((row) => [row.Concepto, row.Productor, row.Fecha, row['Base imponible']]);
  expect(pick(csvRows((await exported(app.admin, 'invoices', '_sort=id')).bytes))).toEqual([
    ["'=1+1", "'@Formulas", '03/04/2026', '1250,50'],
    ["'+a", "'@Formulas", '01/02/2026', '10,00'],
    ["'-b", "'@Formulas", '02/02/2026', '-10,00'],
  ]);
  const workbook = await exported(app.admin, 'invoices', '_sort=id&format=xlsx');
  expect(pick(await xlsxRows(workbook))).toEqual([
    ['=1+1', '@Formulas', new Date('2026-04-03'), 1250.5],
    ['+a', '@Formulas', new Date('2026-02-01'), 10],
    ['-b', '@Formulas', new Date('2026-02-02'), -10],
  ]);
  expect(strFromU8(unzipSync(workbook.bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
});

describe.each([
  ['csv', 'es'],
  ['csv', 'en'],
  ['xlsx', 'gl'],
])('an export to %s in %s imports back', (format, language) => {
  const content = (record) => ({ ...record, id: undefined });

  async function expectRoundTrip(resource: string, inputs) {
    const records = [];
    for (const input of inputs) records.push(await app.admin.create(resource, input));
    const ids = records.map(({ id }) => `id=${id}`).join('&');
    const { bytes } = await exported(app.admin, resource, `${ids}&_sort=id&format=${format}`, language);
    expect((await importInto(app.admin, resource, bytes)).body).toMatchObject({
      created: 0,
      duplicates: inputs.length,
    });
    for (const { id } of records) await app.admin.delete(`/api/${resource}/${id}`);
    expect((await importInto(app.admin, resource, bytes)).body).toMatchObject({ created: inputs.length });
    const back = await app.admin.read(`/api/${resource}?id_gte=${records[0].id}&_sort=id`);
    expect(back.map(content)).toEqual(records.map(content));
    for (const { id } of back) await app.admin.delete(`/api/${resource}/${id}`);
  }

  test('contacts with awkward text', () =>
    expectRoundTrip('contacts', [
      { name: 'Compañía "Ría"; 5€ 🎭', taxId: 'B99999039', postalCode: '08001', phone: '+34 600 111 222' },
      { name: '=SUM(A1)', notes: 'one\n\ntwo, <b>&amp;</b>', paymentTermsDays: 0, ownerId: app.user.id },
      { name: "'=quoted", address: '-', city: '_x0041_', kind: 'public_body' },
      { name: 'Lisboa', country: 'Portugal', postalCode: '1100', taxId: '500000000' },
    ]));

  test('contracts, and projects whose members are namesakes', async () => {
    const twins = [
      await app.addAccount({ name: 'Xoán | Pe; rez' }),
      await app.addAccount({ name: 'Xoán | Pe; rez' }),
    ];
    await expectRoundTrip('projects', [
      { name: 'Dúo', members: twins.map(({ id }) => ({ userId: id, share: 1.125 })) },
    ]);
    const contract = { professionalId: twins[1].id, startDate: '2026-04-03', contractType: 'fixed_term' };
    await expectRoundTrip('contracts', [
      { ...contract, grossCents: 125_000, contributionGroup: '3', daysWorked: 2 },
    ]);
  });
});

describe("the reader's rights", () => {
  test('a member exports only their own rows, whatever they ask for', async () => {
    for (const [account, grossCents] of [
      [app.user, 10_000],
      [app.user2, 20_000],
    ])
      await app.admin.create('contracts', {
        professionalId: account.id,
        startDate: '2026-05-01',
        contractType: 'artistic',
        grossCents,
      });
    const gross = async (query) =>
      csvRows((await exported(app.user, 'contracts', query)).bytes).map((row) => row['Importe bruto']);
    expect(await gross('')).toEqual(['100,00']);
    expect(await gross(`professionalId=${app.user2.id}`)).toEqual([]);
    expect(await gross('q=user2')).toEqual([]);
  });

  test('an editor gets only the names of accounts', async () => {
    const [row] = csvRows((await exported(app.editor, 'users')).bytes);
    expect(Object.keys(row)).toEqual(['Nombre', 'Apellidos']);
  });

  test.each([
    ['guest', 'contacts', '', 401],
    ['partner', 'users', '', 403],
    ['editor', 'health-monitoring', '', 403],
    ['editor', 'users', 'iban_null=false', 400],
    ['admin', 'contacts', 'format=pdf', 400],
  ])('%s is refused %s?%s', async (account, resource, query, status) => {
    expect((await exported(app[account], resource, query)).status).toBe(status);
  });
});
