import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { picture, tinyPdf } from '@support/files';
import { bareWorkbook, importInto, problemsIn, workbookOf } from '@support/spreadsheets';

const app = useApp();

const CONTACTS = [
  ['Muíño; Teatro, S.L.', 'B99999039', 'Rúa Nova 3, 2º', '08001', 'Barcelona', 'teatro@example.org'],
  [
    'Concello de Exemplo',
    'P9999901C',
    'Praza Maior 1',
    '15701',
    'Santiago de Compostela',
    'cultura@example.org',
  ],
  ['Compañía Ría 5€', 'F99999021', 'Peirao 12', '36201', 'Vigo', 'ria@example.org'],
];
const FIELDS = ['name', 'taxId', 'address', 'postalCode', 'city', 'email'];
const SPANISH = ['Nombre', 'NIF', 'Dirección', 'Código postal', 'Localidad', 'Correo electrónico'];

const csv = (header, separator = ',', end = '\n') =>
  [header, ...CONTACTS].map((cells) => cells.map((cell) => `"${cell}"`).join(separator) + end).join('');

const FROM_SPANISH_EXCEL = iconv.encode(
  [
    'Clientes 2026;;;;;',
    ';;;;;',
    'NOMBRE ;NIF/CIF;Dirección;C.P.;Ciudad;Correo electrónico',
    '"Muíño; Teatro, S.L.";b-99999039;Rúa Nova 3, 2º;8001;Barcelona;teatro@example.org',
    ';;;;;',
    'Concello de Exemplo ;P9999901C;Praza Maior 1;15701;Santiago de Compostela; cultura@example.org',
    'Compañía Ría 5€;ES F99999021;Peirao 12;36201;Vigo;ria@example.org',
    ';;;;;',
    '',
  ].join('\r\n'),
  'windows-1252',
);

/** Imports, returns what was created, and leaves the list empty again. */
async function created(resource: string, content, choices?) {
  const { body } = await importInto(app.admin, resource, content, choices);
  expect(body).toMatchObject({ committed: true, problems: [] });
  const records = await app.admin.read(`/api/${resource}?_sort=id`);
  for (const { id } of records) await app.admin.delete(`/api/${resource}/${id}`);
  return records;
}

const preview = (resource: string, content, choices?) =>
  importInto(app.admin, resource, content, { dryRun: true, ...choices });

describe('the same three contacts come from', () => {
  const numeric = CONTACTS.map((cells) => cells.with(3, Number(cells[3])));
  test.each([
    ['a clean file', () => csv(FIELDS)],
    ['a Spanish Excel', () => FROM_SPANISH_EXCEL],
    ['UTF-8 with a byte order mark', () => `\ufeff${csv(SPANISH, ';', '\r\n')}`],
    ['UTF-16 with tabs', () => iconv.encode(csv(SPANISH, '\t'), 'utf-16le', { addBOM: true })],
    ['big-endian UTF-16 without a mark', () => iconv.encode(csv(SPANISH), 'utf-16be')],
    ['an old Mac', () => iconv.encode(csv(SPANISH, ';', '\r').replace('€', '¤'), 'macintosh'), '¤'],
    ['a line of units and a rule', () => csv(FIELDS).replace('\n', '\n,,,(5 digits),,\n---,---\n')],
    ['decomposed accents', () => csv(SPANISH).normalize('NFD')],
    ['bars, after a hint', () => `sep=|\n${csv(FIELDS, '|')}`],
    ['spaces around the separators', () => csv(FIELDS, ', ')],
    ['Galician headers', () => csv(['nome', 'nif', 'enderezo', 'código postal', 'cidade', 'correo'])],
    ['English headers', () => csv(['NAME *', 'Tax_ID', 'Street', 'Post code', 'Town', 'E-mail (work)'])],
    [
      'a report with its header repeated and a footer',
      () => `${csv(FIELDS)}${FIELDS}\nTotal,3\n\nPrinted 07/10/2026\n`,
    ],
    [
      'a workbook with a title',
      () => workbookOf({ Notas: [['Léeme']], Datos: [['Clientes'], [], SPANISH, ...numeric] }),
    ],
  ])('%s', async (_, content, euro = '€') => {
    const records = await created('contacts', await content());
    expect(records.map((record) => FIELDS.map((name) => record[name].replace(euro, '€')))).toEqual(CONTACTS);
  });
});

describe('dates and amounts', () => {
  const contracts = (separator, ...rows) =>
    [
      ['Inicio', 'Profesional', 'Tipo', 'Bruto'],
      ...rows.map(([day, gross]) => [day, 'user', 'Artístico', `"${gross}"`]),
    ]
      .map((cells) => cells.join(separator))
      .join('\n');
  const figures = async (content, choices?) =>
    (await created('contracts', content, choices)).map(({ startDate, grossCents }) => [
      startDate,
      grossCents,
    ]);

  test.each(['es', 'es-ga', 'gb'])('03/04/2026 is 3 April for an account in %s', async (language) => {
    const admin = await app.addAccount({ role: 'admin', language });
    await importInto(admin, 'contracts', contracts(',', ['03/04/2026', '1.250,50 €']));
    const [contract] = await admin.read('/api/contracts');
    expect(contract).toMatchObject({ startDate: '2026-04-03', grossCents: 125_050 });
    await admin.delete(`/api/contracts/${contract.id}`);
  });

  test('a file that can only be month-first is named as such, and read so once that is confirmed', async () => {
    const file = contracts(',', ['03/04/2026', 1], ['04/23/2026', 2]);
    expect(problemsIn(await preview('contracts', file))).toEqual(['A3 import_month_first']);
    expect(await figures(file, { dateOrder: 'monthFirst' })).toEqual([
      ['2026-03-04', 100],
      ['2026-04-23', 200],
    ]);
    const mixed = contracts(',', ['23/04/2026', 1], ['04/23/2026', 2]);
    expect(problemsIn(await preview('contracts', mixed))).toEqual(['A3 import_mixed_dates']);
  });

  test('1.250 is read as the rest of the file shows, and otherwise asked about', async () => {
    const alone = contracts(',', ['1/1/2026', '1.250']);
    expect(problemsIn(await preview('contracts', alone))).toEqual(['D2 import_ambiguous_number']);
    expect((await figures(alone, { decimalMark: 'comma' }))[0][1]).toBe(125_000);
    expect((await figures(contracts(';', ['1/1/2026', '1.250'])))[0][1]).toBe(125_000);
    expect((await figures(contracts(',', ['1/1/2026', '1.250'], ['2/1/2026', '3.5'])))[0][1]).toBe(125);
  });

  test('a fraction of a cent is refused, and a column named as in the API holds cents', async () => {
    expect(problemsIn(await preview('contracts', contracts(';', ['1/1/2026', '10,005'])))).toEqual([
      'D2 too_many_decimals',
    ]);
    const script = `startDate,professionalId,contractType,grossCents\n2026-01-01,${app.user.id},artistic,18000`;
    expect(await figures(script)).toEqual([['2026-01-01', 18_000]]);
  });

  test.each([false, true])(
    'date cells, formulas and merged cells of a workbook (1904 dates: %s)',
    async (date1904) => {
      const rows = [
        ['Fecha de inicio', 'Profesional', 'Tipo de contrato', 'Importe bruto'],
        [
          new Date('2026-04-03'),
          { richText: [{ text: 'us' }, { text: 'er' }] },
          'artistic',
          { formula: '1.1*3', result: 1.1 * 3 },
        ],
        [new Date('2026-12-31T23:30Z'), null, 'artistic', 1.25],
      ];
      const file = await workbookOf({ A: rows }, (workbook) => {
        workbook.properties.date1904 = date1904;
        workbook.getWorksheet('A').mergeCells('B2:B3');
      });
      expect(await figures(file)).toEqual([
        ['2026-04-03', 330],
        ['2026-12-31', 125],
      ]);
    },
  );

  test('a cell shown as 15% is fifteen per cent', async () => {
    const file = await workbookOf(
      {
        A: [
          ['Nombre', 'Correo', 'IRPF %'],
          ['Sabela', 'sabela@example.org', 0.15],
        ],
      },
      (workbook) => {
        workbook.getWorksheet('A').getCell('C2').numFmt = '0%';
      },
    );
    await importInto(app.admin, 'users', file);
    expect(await app.admin.read('/api/users?q=sabela')).toMatchObject([{ irpfRate: 15 }]);
  });
});

describe('what cannot be told is named', () => {
  test.each([
    ['an unquoted separator', 'name,city\nMuíño, S.L.,Vigo', ['2 import_too_many_cells']],
    ['two columns for one field', 'name,nombre\na,b', ['B import_repeated_column']],
    ['a missing column', 'city,email\nVigo,a@example.org', ['name import_missing_column']],
    ['unknown headers', 'foo,bar\n1,2', ['import_no_known_columns']],
    ['a header alone', 'name,city\n', ['import_no_rows']],
    ['a rounded number', 'name;móvil\na;6,00111E+08', ['B2 import_rounded_number']],
    ['a control character', `name,city\n${'a\n'.repeat(3)}b\u0000,Vigo`, ['A5 invalid_characters']],
  ])('%s', async (_, content, problems) =>
    expect(problemsIn(await preview('contacts', content))).toEqual(problems),
  );

  test('a formula that failed, or has no result, is not taken for an empty cell', async () => {
    const file = await workbookOf({
      A: [
        ['name', 'city'],
        ['a', { error: '#REF!' }],
        ['b', { formula: 'A1' }],
      ],
    });
    expect(problemsIn(await preview('contacts', file))).toEqual([
      'B2 import_formula_error',
      'B3 import_formula_error',
    ]);
  });

  test('of two sheets of contacts the person chooses one, and a hidden sheet does not count', async () => {
    const sheet = (name) => [
      ['name', 'city'],
      [name, 'Vigo'],
    ];
    const file = await workbookOf({ Old: sheet('z'), 2025: sheet('a'), 2026: sheet('b') }, (workbook) => {
      workbook.getWorksheet('Old').state = 'hidden';
    });
    const answer = await preview('contacts', file);
    expect([answer.body.sheets, problemsIn(answer)]).toEqual([['2025', '2026'], ['import_several_sheets']]);
    expect(await created('contacts', file, { sheet: '2026' })).toMatchObject([{ name: 'b' }]);
  });

  test('a file without a header is read by the columns that the person names', async () => {
    const choices = { headerRow: 0, mapping: { 0: 'city', 1: 'name' } };
    expect(await created('contacts', 'Vigo;Ana\nLugo;Brais', choices)).toMatchObject([
      { name: 'Ana', city: 'Vigo' },
      { name: 'Brais', city: 'Lugo' },
    ]);
  });

  test('the commas of a single column are part of its text', async () => {
    expect(await created('contacts', 'Nombre\nMuíño, S.L.\nRía; Mar')).toMatchObject([
      { name: 'Muíño, S.L.' },
      { name: 'Ría; Mar' },
    ]);
  });
});

describe('a file is refused as a whole', () => {
  const huge = () => bareWorkbook(Buffer.alloc(101 * 1024 * 1024, ' '));
  let bomb;
  function understated() {
    const file = Buffer.from((bomb ??= huge()));
    file.writeUInt32LE(100, file.lastIndexOf('PK\x01\x02') + 24);
    file.writeUInt32LE(100, file.indexOf('xl/worksheets/a.xml') - 8);
    return file;
  }
  const row = '<row><c t="str"><v>name</v></c></row>';
  test.each([
    ['empty', () => ' \n;;\n', 400, 'file_empty'],
    ['a picture', picture, 415, 'import_unreadable'],
    ['a PDF', tinyPdf, 415, 'import_unreadable'],
    ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 415, 'import_old_workbook'],
    [
      'a cut workbook',
      async () => (await workbookOf({ A: [['name']] })).subarray(0, 2_000),
      415,
      'import_unreadable',
    ],
    ['a workbook with broken XML', () => bareWorkbook(`<s>${row}<row>`), 415, 'import_unreadable'],
    ['an open quotation mark', () => 'name,city\na,b\n"c,d\ne,f\n', 400, 'import_open_quote'],
    [
      'two encodings',
      () => Buffer.concat([Buffer.from('name\nRía\n'), Buffer.from('Muíño', 'latin1')]),
      400,
      'import_mixed_encodings',
    ],
    ['50,001 rows', () => `name\n${'a\n'.repeat(50_001)}`, 413, 'import_too_many_rows'],
    [
      'a workbook of 60,000 rows',
      () => bareWorkbook(`<s>${row.repeat(60_000)}</s>`),
      413,
      'import_too_many_rows',
    ],
    [
      'a value in the last column',
      () => bareWorkbook('<row><c r="XFD1"><v>1</v></c></row>'),
      413,
      'import_too_many_columns',
    ],
    ['a workbook that unpacks to 101 MB', () => (bomb ??= huge()), 413, 'import_unpacks_too_large'],
    ['the same, declaring 100 bytes', understated, 413, 'import_unpacks_too_large'],
  ])('%s', async (_, content, status, errorCode) => {
    expect(await importInto(app.admin, 'contacts', await content())).toMatchObject({
      status,
      body: { errorCode },
    });
  });
});

test('no damage to a file makes the server fail', async () => {
  const originals = [FROM_SPANISH_EXCEL, await workbookOf({ A: [SPANISH, ...CONTACTS] })];
  const damage = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 255 })), {
    minLength: 1,
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...originals), damage, async (original, changes) => {
      const file = Buffer.from(original);
      for (const [position, byte] of changes) file[position % file.length] = byte;
      expect((await preview('contacts', file)).status).toBeLessThan(500);
    }),
    { seed: 7, numRuns: 60 },
  );
});
