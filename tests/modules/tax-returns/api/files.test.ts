import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { useFreshBooks } from '@support/books';
import { pdfText } from '@support/files';
import { addArtist, addProducer, approvePayslip, issueCorrective, issueInvoice, line } from '@support/office';
import {
  downloadReturn,
  fileReturn,
  payPurchase,
  readPage,
  readRecord,
  readReturn,
  returnUrl,
  signed,
} from '@support/tax-returns';

const { app, books } = useFreshBooks();
const recordsOf = async (form, period) =>
  (await downloadReturn(app, form, period)).split('\r\n').slice(0, -1);
const addPortuguese = () =>
  addProducer(app, {
    name: 'Festa & Canção, Lda.',
    taxId: 'PT501964843',
    country: 'PT',
    postalCode: '4000-001',
  });

async function payArtist() {
  const artist = await addArtist(app, {
    name: 'Uxía',
    surname: "Muñoz d'Ávila",
    dni: '00000014Z',
    postalCode: '36201',
    birthday: '1990-05-01',
  });
  const form = await artist.create('tax-forms', {
    situation: '2',
    spouseTaxId: '00000015S',
    children: [{ birthYear: 2025 }, { birthYear: 2015, countedWhole: true, disability: '33' }],
  });
  await app.admin.act('tax-forms', form.id, 'accept');
  const payslip = await approvePayslip(app, artist, { exemptCents: 26_00 });
  await app.admin.act('payrolls', payslip.id, 'pay', { paidOn: '2026-10-03' });
  await payPurchase(app, await books.buy(378_00, { retentionRate: 15 }), '2026-10-05');
}

test('the 303, and the one that rectifies it', async (context) => {
  await issueInvoice(app, books.customer, [line(100_00)], { serviceDate: '2026-09-01' });
  await books.buy(1000_00, { date: '2026-09-02' });
  const pagesOf = (file) =>
    [
      ['DP30301', 'T30301000'],
      ['DP30303', 'T30303000'],
    ].map(([sheet, tag]) => readPage(context, '303-2026.tsv', sheet, file, tag));
  const box = (page, number) => signed(page(new RegExp(`\\[${number}\\] *(\\.|Nota|15 enteros|$)`)));
  const file = await downloadReturn(app, 303, '2026-3');
  expect(file).toMatch(
    /^<T303020263T0000><AUX> {300}<\/AUX><T30301000>.{1570}<T30303000>.{1006}<\/T303020263T0000>$/,
  );
  const [first, third] = pagesOf(file);
  expect([first(/Tipo Declaración/), first(/- NIF/), first(/Razón social/).trim(), first(/Período/)]).toEqual(
    ['C', 'F99999021', 'SON LUZ RIA S COOP', '3T'],
  );
  expect(['07', '09', '27', '28', '29', '45', '46'].map((number) => box(first, number))).toEqual([
    100_00, 21_00, 21_00, 1000_00, 210_00, 210_00, -189_00,
  ]);
  expect(['64', '66', '69', '71'].map((number) => box(third, number))).toEqual([
    -189_00, -189_00, -189_00, -189_00,
  ]);

  await fileReturn(app, 303, '2026-3', { receiptNumber: '3030000000017' });
  await issueInvoice(app, books.customer, [line(2000_00)], { serviceDate: '2026-09-03' });
  expect(await downloadReturn(app, 303, '2026-3')).toBe(file);
  const [start, end] = pagesOf(await downloadReturn(app, 303, '2026-3', '&rectifying=true'));
  expect([
    start(/Tipo Declaración/),
    end(/Autoliquidación rectificativa/),
    end(/Número justificante/),
    box(end, '71'),
  ]).toEqual(['I', 'X', '3030000000017', 231_00]);
});

test('the 111', async (context) => {
  await payArtist();
  const file = await downloadReturn(app, 111, '2026-4');
  expect(file).toMatch(/^<T111020264T0000><AUX> {300}<\/AUX>.{1000}<\/T111020264T0000>$/);
  const field = readPage(context, '111-2019-onwards.tsv', 'dr M11101', file, 'T11101000');
  const figures = [
    /trabajo.*dinerarios.*perceptores/,
    /trabajo.*Importe percepciones/,
    /trabajo.*Importe retenciones/,
    /económicas.*Nº/,
    /económicas.*Importe perc/,
    /económicas.*Importe rete/,
    /Resultado a ingresar/,
  ];
  expect(figures.map((name) => signed(field(name)))).toEqual([1, 180_00, 3_60, 1, 378_00, 56_70, 60_30]);
});

test('the 190, in the newest design that we have', async (context) => {
  await payArtist();
  const records = await recordsOf(190, '2026');
  const [head, fee, pay, exempt] = records.map((record, index) =>
    readRecord(context, '190-2025.txt', Math.min(index, 1), record),
  );
  expect(
    [/TOTAL DE PERCEPCIONES/, /IMPORTE TOTAL DE LAS PERC/, /^161/].map((name) => signed(head(name))),
  ).toEqual([3, 584_00, 60_30]);
  const keysOf = (field) =>
    [/CLAVE DE PERC/, /SUBCLAVE/, /CONTRATO O REL/, /CÓDIGO PROVINCIA/, /NIF DEL PERCEPTOR/]
      .map(field)
      .join(' ');
  expect([fee, pay, exempt].map(keysOf)).toEqual([
    'G 01 0 15 B99999088',
    'A 00 2 36 00000014Z',
    'L 01 0 36 00000014Z',
  ]);
  expect(
    [
      /^36 /,
      /^81 /,
      /NACIMIENTO/,
      /SITUACIÓN FAM/,
      /^158 /,
      /GASTOS DED/,
      /^223 /,
      /^229 /,
      /3 PRIMEROS/,
    ].map((name) => pay(name).trim()),
  ).toEqual([
    'MUÑOZ DAVILA UXIA',
    '00000000180000000000000360',
    '1990',
    '2',
    '00000015S',
    '0000000001179',
    '100101',
    '010100000000',
    '120',
  ]);
  expect((await readReturn(app, 190, '2026')).designYear).toBe(2025);
  expect(await pdfText((await app.partner.get(returnUrl(190, '2026', '/pdf'))).bytes)).toMatch(
    /584,00.*Uxía Muñoz.*usamos el de 2025/,
  );
});

test('the 347, with a customer abroad and a year that is negative', async (context) => {
  const invoice = await issueInvoice(app, books.customer, [line(4000_00)]);
  app.setNow('2027-05-05T10:00:00Z');
  await issueCorrective(app, invoice);
  const swiss = await addProducer(app, {
    name: 'Zürich Fest',
    taxId: 'CHE123456788',
    country: 'CH',
    postalCode: '8001',
  });
  await issueInvoice(app, swiss, [line(3500_00, { vatRate: 0, exemption: 'non_eu_services' })]);
  const [head, ...rows] = (await recordsOf(347, '2027')).map((record, index) =>
    readRecord(context, '347-2025-onwards.txt', Math.min(index, 1), record),
  );
  expect([head(/PERSONAS Y ENT/), head(/IMPORTE TOTAL ANUAL/)]).toEqual(['000000002', 'N000000000134000']);
  expect(
    rows.map((field) =>
      [/NIF DEL DECLARADO/, /PROVINCIA/, /CLAVE/, /IMPORTE ANUAL DE LAS/, /SEGUNDO TRIM/]
        .map(field)
        .join('|'),
    ),
  ).toEqual([
    'B99999039|15  |B|N000000000484000|N000000000484000',
    '         |99CH|B| 000000000350000| 000000000350000',
  ]);
});

test('the 349, with a corrective of an earlier quarter as a rectification', async (context) => {
  const abroad = await addPortuguese();
  const sell = (cents, serviceDate) =>
    issueInvoice(app, abroad, [line(cents, { vatRate: 0, exemption: 'eu_services' })], { serviceDate });
  await sell(700_00, '2026-08-01');
  await issueCorrective(app, await sell(300_00, '2026-09-01'));
  await books.buy(50_00, { supplierId: abroad.id, vatTreatment: 'eu_services' });
  const [head, received, rectified] = (await recordsOf(349, '2026-4')).map((record, index) =>
    readRecord(context, '349-2020-onwards.txt', index, record),
  );
  expect([head(/PERÍODO/), ...[/^138/, /^147/, /^162/, /^171/].map((name) => signed(head(name)))]).toEqual([
    '4T',
    1,
    50_00,
    1,
    700_00,
  ]);
  expect([/NIF OPERADOR/, /^93/, /CLAVE/, /BASE IMP/].map((name) => received(name).trim())).toEqual([
    'PT501964843',
    'FESTA CANÇAO LDA',
    'I',
    '0000000005000',
  ]);
  expect(rectified(/CLAVE/) + rectified(/^147/)).toBe('S20263T00000000700000000000100000');
});

test('a name that the file cannot hold is refused by name', async () => {
  const supplier = await addProducer(app, { name: '***', taxId: 'F99999021' });
  await books.buy(4000_00, { supplierId: supplier.id });
  const answer = await app.admin.get(returnUrl(347, '2026', '/file'));
  expect([refusal(answer), answer.body.params]).toEqual([[409, 'return_name_unwritable'], { name: '***' }]);
});

test('the VAT books have the 36 and 42 columns of the design, and a row for each rate', async () => {
  await app.admin.configure('taxes', { activityCode: 'A03', activityHeading: '9654' });
  const { code } = await issueInvoice(
    app,
    books.customer,
    [line(100_00), line(50_00, { vatRate: 0, exemption: 'exempt_education' })],
    { serviceDate: '2026-09-28' },
  );
  await books.buy(200_00, {
    supplierId: (await addPortuguese()).id,
    vatTreatment: 'eu_services',
    deductibleRate: 50,
  });
  const { bytes, headers } = await app.partner.get(returnUrl('vat-books', '2026-4'));
  expect(headers['content-disposition']).toContain('2026F99999021C');
  const [issued, received] = await readWorkbook(bytes);
  expect([issued, received].map(({ sheet, data }) => [sheet, data[0].length])).toEqual([
    ['EXPEDIDAS', 36],
    ['RECIBIDAS', 42],
  ]);
  const textOf = (row) =>
    row
      .map((cell) => cell?.toISOString?.().slice(0, 10) ?? cell)
      .join('|')
      .replace(/\|+$/, '');
  const start = `2026|3T|A|03|9654|F1|||2026-10-07|2026-09-28||${code}||||B99999039|Muíño Producións, S.L.|01`;
  expect(issued.data.slice(2).map(textOf)).toEqual([`${start}|S1||121|100|21|21`, `${start}||E1|50|50|0|0`]);
  expect(textOf(received.data[2])).toBe(
    '2026|4T|A|03|9654|F1|||2026-10-01||S-1||2026-10-01|1||02||PT501964843|Festa & Canção, Lda.|09|N|N|N|||242|200|21|42|21',
  );
});
