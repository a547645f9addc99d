import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { bareWorkbook, importInto, problemsIn, workbookOf } from '@support/spreadsheets';

const app = useApp();
beforeAll(() => app.admin.create('contacts', { name: 'Teatro Ría', taxId: 'F99999021' }));

const preview = (resource: string, content, choices?) =>
  importInto(app.admin, resource, content, { dryRun: true, ...choices });

async function imported(resource: string, content, choices?) {
  const { body } = await importInto(app.admin, resource, content, choices);
  expect(body).toMatchObject({ committed: true, problems: [] });
  return (await app.admin.read(`/api/${resource}?_sort=id`)).slice(-body.created);
}

const formatted = (rows, formats) =>
  workbookOf({ A: rows }, (workbook) => {
    for (const [cell, numFmt] of Object.entries(formats))
      workbook.getWorksheet('A').getCell(cell).numFmt = numFmt;
  });

describe("a workbook's cell is read as it is shown", () => {
  const HEADER = ['Número', 'Fecha', 'Cliente', 'Concepto', 'Base', 'Cuota de IVA', 'Total'];
  const invoice = (code, ...amounts) => [code, '03/04/2025', 'Teatro Ría', 'Son', ...amounts];
  const EUROS = '#,##0.00\\ "€"';

  test('in a code', async () => {
    const codes = [7, 8, new Date('2025-03-01'), 'b', 1234];
    const file = await formatted([HEADER, ...codes.map((code) => invoice(code, 100, 21))], {
      A2: '"F2025-"0000',
      A3: '0000',
      A4: 'yyyy/mm',
      A5: '"S-"@',
      A6: '#,##0',
    });
    expect((await imported('invoices', file)).map(({ code }) => code)).toEqual([
      'F2025-0007',
      '0008',
      '2025/03',
      'S-b',
      '1234',
    ]);
  });

  test('in a formula with fractions of a cent, while real cents are never rounded away', async () => {
    const rows = [
      HEADER,
      invoice('X1', 333.33, { formula: 'E2*0.21', result: 69.9993 }, { formula: 'E2+F2', result: 403.3293 }),
    ];
    expect(problemsIn(await preview('invoices', await formatted(rows, {})))).toEqual([
      'F2 too_many_decimals',
      'G2 too_many_decimals',
    ]);
    expect(
      await imported('invoices', await formatted(rows, { E2: '0', F2: EUROS, G2: '0.00' })),
    ).toMatchObject([{ taxBaseCents: 333_33, vatCents: 70_00, totalCents: 403_33 }]);
  });

  test('in a phone and a rate', async () => {
    const file = await formatted(
      [
        ['Nombre', 'Teléfono', 'IRPF'],
        ['Iria', 600000001, 0.123456],
      ],
      { B2: '"+34 "000\\ 000\\ 000', C2: '0.0%' },
    );
    expect(await imported('users', file)).toMatchObject([{ phone: '+34 600 000 001', irpfRate: 12.3 }]);
  });
});

test('a birthday with a two-digit year is in the past', async () => {
  // Today is 7 October 2026.
  const file = 'Nombre;Nacimiento\nA;3/4/68\nB;3/4/30\nC;8/10/26\nD;3/4/05';
  expect((await imported('users', file)).map(({ birthday }) => birthday)).toEqual([
    '1968-04-03',
    '1930-04-03',
    '1926-10-08',
    '2005-04-03',
  ]);
  expect((await preview('users', 'Nombre;Nacimiento\nE;3/4/2068')).body.problems).toMatchObject([
    { row: 2, field: 'birthday' },
  ]);
});

test.each([',,-,-,$', ',dd/mm/aaaa,€,€,EUR'])('the row of units %s is passed over', async (units) => {
  const file = `Trabajador,Fecha,Bruto,Neto,Coste total\n${units}\nuser,2024-04-03,1250.50,1044.17,1650.66`;
  expect((await preview('payrolls', file)).body).toMatchObject({ total: 1, problems: [] });
});

describe("people's own words", () => {
  test('name the members of a project and the kind of a contact', async () => {
    expect(await imported('projects', 'Nombre;Miembros\nDúo;user')).toMatchObject([
      { members: [{ userId: app.user.id }] },
    ]);
    const words = ['Promotor', 'Sala', 'Ayuntamiento', 'Concello', 'Theatre', 'Proveedora'];
    const contacts = await imported(
      'contacts',
      ['Nombre;Tipo', ...words.map((word) => `${word};${word}`)].join('\n'),
    );
    expect(contacts.map(({ kind }) => kind)).toEqual([
      'promoter',
      'venue',
      'public_body',
      'public_body',
      'venue',
      'supplier',
    ]);
  });

  test('that are no option are answered with the options', async () => {
    expect((await preview('contacts', 'Nombre;Tipo\nA;Ovni')).body.problems).toMatchObject([
      {
        code: 'import_unknown_option',
        params: { options: 'Administración pública, Promotora, Recinto, Prensa, Proveedor' },
      },
    ]);
  });

  test('can be matched by header, wherever the column is', async () => {
    const mappingByHeader = JSON.stringify({ Onde: 'city', Gone: 'notes' });
    expect(
      await imported('contacts', 'ONDE;Nombre;Ciudad\nNoia;Movida;Vigo', { mappingByHeader }),
    ).toMatchObject([{ city: 'Noia' }]);
  });
});

describe('a file', () => {
  test('is decoded as the person says, and otherwise by all of its bytes', async () => {
    const { body } = await preview('contacts', iconv.encode('Nombre\nÓ', 'cp850'), { encoding: 'cp850' });
    expect(body.columns[0].sample).toBe('Ó');
    const late = await preview('contacts', `name,x,y\na,${'b'.repeat(300_000)},Ría`);
    expect(late.body.columns[2].sample).toBe('Ría');
  });

  test.each(['content.xml', 'Index/Document.iwa'])(
    'of another program (%s) is to be saved as xlsx',
    async (part) => {
      const answer = await preview('contacts', Buffer.from(zipSync({ [part]: strToU8('<a/>') })));
      expect(answer).toMatchObject({ status: 415, body: { errorCode: 'import_other_spreadsheet' } });
    },
  );

  const numbered = () =>
    Array.from({ length: 300_000 }, (_, n) => `<row r="${n + 1}"><c r="A${n + 1}" s="1"/></row>`);
  test.each([
    ['empty lines', () => `name,city\n${'\n'.repeat(1_900_000)}`, 'import_too_many_rows'],
    ['separators', () => ';;\n,\n'.repeat(400_000), 'file_empty'],
    ['empty lines before a row', () => `name,city\n${'""\n'.repeat(600_000)}a,b`, 'import_too_many_rows'],
    ['formatted empty rows', () => bareWorkbook(`<s>${numbered().join('')}</s>`), 'file_empty'],
    [
      'unnumbered empty rows',
      () => bareWorkbook(`<s>${'<row/>'.repeat(1_900_000)}</s>`),
      'import_too_many_rows',
    ],
  ])('of %s is refused', async (_, content, errorCode) =>
    expect((await preview('contacts', content())).body).toMatchObject({ errorCode }),
  );

  test("keeps its rows' numbers, and its rows, whatever is empty around them", async () => {
    const file = `name;email;notes\n\n;;\na;bad;"b\n"\n${';;\n'.repeat(500_000)}`;
    expect(problemsIn(await preview('contacts', file))).toEqual(['B4 invalid_email']);
  });
});
