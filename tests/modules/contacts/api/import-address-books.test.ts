import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { importInto, problemsIn } from '@support/spreadsheets';

const app = useApp();

/** Imports twice, returns what was created, and leaves the list empty again. */
async function created(content, choices?) {
  const { body } = await importInto(app.admin, 'contacts', content, choices);
  expect(body).toMatchObject({ committed: true, problems: [] });
  expect((await importInto(app.admin, 'contacts', content, choices)).body.created).toBe(0);
  const records = await app.admin.read('/api/contacts?_sort=id');
  for (const { id } of records) await app.admin.delete(`/api/contacts/${id}`);
  return records;
}

/** A CSV file with every header that any row has. */
function book(...rows) {
  const headers = [...new Set(rows.flatMap(Object.keys))];
  return [headers, ...rows.map((row) => headers.map((header) => row[header] ?? ''))]
    .map((cells) => cells.map((cell) => `"${cell}"`).join(','))
    .join('\r\n');
}

const zip = (headers: string, values: string[]) =>
  Object.fromEntries(headers.split(',').map((header, index) => [header, values[index]]));

const card = (...lines) => ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n');

describe('one person comes whole from', () => {
  const VALUES = [
    'Xosé',
    'Luís',
    'Proba Ríos',
    'Sala Exemplo',
    'xose@example.org',
    '982 000 001',
    '600 000 001',
    'Rúa Nova 3',
    'Lugo',
    '27001',
  ];
  const of = (headers: string, more = {}) => book({ ...zip(headers, VALUES), ...more });
  const LABELS = { 'Phone 1 - Label': 'Work', 'Phone 2 - Label': 'Mobile' };
  const google = (names: string) =>
    `${names},E-mail 1 - Value,Phone 1 - Value,Phone 2 - Value,Address 1 - Street,Address 1 - City,Address 1 - Postal Code`;
  const thunderbird = (headers: string) =>
    book(zip(headers, ['Xosé Luís', 'Proba Ríos', 'Pepe', ...VALUES.slice(3)]));

  test.each([
    [
      'Google',
      of(google('First Name,Middle Name,Last Name,Organization Name'), {
        ...LABELS,
        'Address 1 - Formatted': 'Rúa Nova 3\n27001 Lugo',
        'Address 1 - Country': 'ES',
      }),
    ],
    [
      'Google, as it was',
      of(google('Given Name,Additional Name,Family Name,Organization 1 - Name'), {
        Name: 'Xosé Luís Proba Ríos',
        'Phone 2 - Type': 'Mobile',
      }),
    ],
    [
      'Outlook in Spanish',
      iconv.encode(
        of(
          'Nombre,Segundo nombre,Apellidos,Organización,Dirección de correo electrónico,Teléfono del trabajo,Teléfono móvil,Calle del trabajo,Ciudad de trabajo,Código postal del trabajo',
          { Particular: '', Cuenta: '', 'País o región del trabajo': 'España' },
        ),
        'windows-1252',
      ),
    ],
    [
      'Outlook in English',
      of(
        'First Name,Middle Name,Last Name,Company,E-mail Address,Business Phone,Mobile Phone,Home Street,Home City,Home Postal Code',
        { 'E-mail Type': 'SMTP', 'E-mail Display Name': 'Xosé', Birthday: '0/0/00', Categories: 'Red' },
      ),
    ],
    [
      'Thunderbird',
      thunderbird(
        'First Name,Last Name,Display Name,Organization,Primary Email,Work Phone,Mobile Number,Work Address,Work City,Work ZipCode',
      ),
    ],
    [
      'Thunderbird in Spanish',
      thunderbird(
        'Nombre,Apellidos,Nombre mostrado,Organización,Dirección de correo electrónico principal,Teléfono (Trabajo),Teléfono móvil,Dirección personal,Ciudad donde vive,Código postal',
      ),
    ],
    [
      'an Android phone (vCard 2.1)',
      card(
        'VERSION:2.1',
        'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Proba=20R=C3=\r\n=ADos;Xos=C3=A9;Lu=C3=ADs;;',
        'ORG:Sala Exemplo',
        'TEL;CELL;PREF:600 000 001',
        'TEL;WORK;FAX:982 000 009',
        'TEL;WORK:982 000 001',
        'EMAIL;HOME:xose@example.org',
        'ADR;WORK;CHARSET=ISO-8859-1;QUOTED-PRINTABLE:;;R=FAa Nova 3;Lugo;;27001;',
        'PHOTO;ENCODING=BASE64;JPEG:/9j/4AAQ\r\n SkZJRg==\r\n',
      ),
    ],
    [
      'an iPhone (vCard 3)',
      card(
        'VERSION:3.0',
        'N:Proba Ríos;Xosé;Luís;;',
        'FN:Xosé Luís Proba Ríos',
        'ORG:Sala Exemplo;',
        'item1.EMAIL;type=INTERNET;type=pref:xose@exam\r\n ple.org',
        'TEL;type=CELL;type=VOICE:600 000 001',
        'TEL;type=WORK:982 000 001',
        'item2.ADR;type=WORK:;;Rúa Nova 3;Lugo;;27001;España',
      ),
    ],
    [
      'vCard 4',
      card(
        'VERSION:4.0',
        'N:Proba Ríos;Xosé;Luís;;',
        'ORG:Sala Exemplo',
        'EMAIL:xose@example.org',
        'TEL;VALUE=uri;TYPE="voice,cell":tel:600 000 001',
        'TEL;VALUE=uri:tel:982 000 001',
        'ADR;LABEL="Lugo: casa":;;Rúa Nova 3;Lugo;;27001;',
      ),
    ],
  ])('%s', async (_, content) => {
    expect(await created(content)).toMatchObject([
      {
        name: 'Xosé Luís Proba Ríos',
        entityType: 'person',
        givenName: 'Xosé Luís',
        firstSurname: 'Proba',
        secondSurname: 'Ríos',
        email: 'xose@example.org',
        phone: '982 000 001',
        mobile: '600 000 001',
        address: 'Rúa Nova 3',
        city: 'Lugo',
        postalCode: '27001',
        notes: 'Empresa: Sala Exemplo',
      },
    ]);
  });
});

describe('an address book', () => {
  test('names a row without a person after its company, or else its e-mail', async () => {
    const file = book(
      { 'First Name': '', 'Organization Name': 'Sala Exemplo', 'E-mail 1 - Value': 'sala@example.org' },
      { 'E-mail 1 - Value': 'anon@example.org' },
    );
    expect(await created(file)).toMatchObject([
      { name: 'Sala Exemplo', entityType: 'company', notes: null },
      { name: 'anon@example.org' },
    ]);
    const cards =
      card('VERSION:3.0', 'N:;;;;', 'ORG:Sala\\, S.L.') +
      card('VERSION:3.0', 'N:Proba;Ana;;;', 'FN:Ana Proba');
    expect(await created(cards)).toMatchObject([{ name: 'Sala, S.L.' }, { name: 'Ana Proba' }]);
  });

  test('never mixes two addresses, and notes what has no field', async () => {
    const file = book({
      'First Name': 'Ana',
      'Home Street': 'Peirao 1',
      'Home City': 'Vigo',
      'Business City': 'Lugo',
      'Business Phone': '*123#',
      'E-mail Address': 'a@example.org',
      'E-mail 2 Address': 'b@example.org',
      Notes: 'Son',
    });
    expect(await created(file)).toMatchObject([
      {
        address: null,
        city: 'Lugo',
        phone: null,
        email: 'a@example.org',
        notes: 'Son\nTeléfono: *123#\nDirección: Peirao 1, Vigo\nCorreo electrónico: b@example.org',
      },
    ]);
  });

  test('gives way to the columns that the person matches', async () => {
    const file = book({
      'First Name': 'Ana',
      'Last Name': 'Proba',
      Nickname: 'Dúo Ana',
      'Home Phone': '981000001',
      'Home City': 'Vigo',
    });
    expect(await created(file, { mapping: { 2: 'name', 3: null } })).toMatchObject([
      { name: 'Dúo Ana', entityType: 'company', phone: null, city: 'Vigo' },
    ]);
  });

  test.each([
    ['cut short', 'BEGIN:VCARD\nVERSION:3.0\nFN:An', 415],
    ['of 50,001 cards', card('FN:a').repeat(50_001), 413],
    ['of one endless card', card('TEL:1\n'.repeat(1_100_000)), 413],
  ])('in vCard is refused when %s', async (_, content, status) =>
    expect((await importInto(app.admin, 'contacts', content)).status).toBe(status),
  );
});

describe('a cell with several values', () => {
  test.each([
    ['981 000 001 / 600 000 002', '981 000 001', '600 000 002'],
    ['600 000 001 ::: 981 000 001', '600 000 001', '981 000 001'],
    ['981000001 y 600000002, 600000003', '981000001', '600000002, 600000003'],
    ['981000001 600000002', '981000001', '600000002'],
    ['981 000 001 - 600 000 002', '981 000 001', '600 000 002'],
    ['981 000 003 ext. 12', '981 000 003', 'ext. 12'],
    ['(+34) 981 000 004', '+34 981 000 004', null],
    ['981-000-005', '981-000-005', null],
    ['930000001.0', '930000001', null],
  ])('phone %s', async (cell, phone, rest) => {
    expect(await created(`Nombre;Teléfono\nSala;${cell}`)).toMatchObject([
      { phone, notes: rest && `Teléfono: ${rest}` },
    ]);
  });

  test.each([
    ['a@example.org; b@example.org', 'b@example.org'],
    ['a@example.org ::: b@example.org', 'b@example.org'],
    ['Ana <a@example.org>, Brais <b@example.org>', 'b@example.org'],
    ['Sala Cinco <a@example.org>', null],
  ])('e-mail %s', async (cell, rest) => {
    expect(await created(`Nombre;Correo\nSala;"${cell}"`)).toMatchObject([
      { email: 'a@example.org', notes: rest && `Correo electrónico: ${rest}` },
    ]);
  });

  test('is not made of a mistyped address, and is warned about where there are no notes', async () => {
    const mistyped = await importInto(app.admin, 'contacts', 'Nombre;Correo\nSala;ana maria@example.org');
    expect(problemsIn(mistyped)).toEqual(['B2 invalid_email']);
    const { body } = await importInto(app.admin, 'users', 'Nombre;Teléfono\nAna;600000001/600000002');
    expect(body).toMatchObject({ created: 1, warnings: [{ row: 2, code: 'import_first_value_only' }] });
  });
});

describe('departments under one tax ID', () => {
  test.each([
    ['P9999901C', 'Concello de Exemplo - Cultura', 'Concellaría de Festas'],
    ['B99999039', 'Muíño, S.L. - Teatro', 'Muíño, S.L. - Museo'],
  ])('%s are two contacts, in one file or in two', async (taxId, first, second) => {
    const file = (...names) => ['Nombre;NIF', ...names.map((name) => `${name};${taxId}`)].join('\n');
    expect(await created(file(first, second))).toMatchObject([{ name: first }, { name: second }]);
    await app.admin.create('contacts', { name: first, taxId, city: 'Vigo' });
    const { body } = await importInto(app.admin, 'contacts', file(first.toUpperCase(), second), {
      dryRun: true,
    });
    expect(body).toMatchObject({
      created: 1,
      duplicates: 1,
      warnings: [{ row: 3, code: 'import_shared_tax_id' }],
    });
    await created(file(second));
  });
});
