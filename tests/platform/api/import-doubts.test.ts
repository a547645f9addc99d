import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { importInto, problemsIn, workbookOf } from '@support/spreadsheets';

const app = useApp();
let noa, uxia, brais, teatro;

beforeAll(async () => {
  noa = await app.addAccount({ name: 'Noa', surname: 'Peña Rial', dni: '00000015S', contributionGroup: '3' });
  uxia = await app.addAccount({ name: 'Uxía', surname: 'Núñez Castro', dni: '00000014Z' });
  brais = await app.addAccount({ name: 'Brais', surname: 'Núñez Castro' });
  teatro = await app.admin.create('contacts', { name: 'Teatro Ría', taxId: 'F99999021' });
  await app.admin.create('contacts', { name: 'Sala Mar' });
});

const fileOf = (lines) => (typeof lines[0] === 'string' ? lines.join('\n') : lines[0]);
const send = (resource: string, ...lines) => importInto(app.admin, resource, fileOf(lines));
const preview = (resource: string, ...lines) =>
  importInto(app.admin, resource, fileOf(lines), { dryRun: true });
const problems = async (resource: string, ...lines) => problemsIn(await preview(resource, ...lines));
const listed = (resource: string, query: string) => app.admin.read(`/api/${resource}?${query}&_sort=id`);

describe('payslips', () => {
  const HEADER = 'Fecha;Trabajador;Bruto;IRPF;Coste empresa';
  const row = (day: string, rest = '') => `${day};Noa Peña Rial;2.000,00;240,00;2.643,00${rest}`;

  test('without the net nothing is calculated in its place', async () => {
    const missing = ['netCents import_missing_column'];
    expect(await problems('payrolls', HEADER, row('29/11/2026'))).toEqual(missing);
    expect(await problems('payrolls', `${HEADER};Al banco`, row('29/11/2026', ';1.630,00'))).toEqual(missing);
    expect(await problems('payrolls', `${HEADER};Neto`, row('29/11/2026', ';'))).toEqual(['F2 required']);
    expect(
      await problems('payrolls', `${HEADER};Neto;method`, row('29/11/2026', ';1.630,00;from_gross')),
    ).toEqual(['G2 import_calculated_payslip']);
  });

  test('every amount is kept as written', async () => {
    const { body } = await send(
      'payrolls',
      `${HEADER};Líquido total;SS trabajador`,
      row('29/11/2026', ';1.630,00;130,00'),
    );
    expect(body).toMatchObject({ committed: true, warnings: [] });
    expect(await listed('payrolls', 'date=2026-11-29')).toMatchObject([
      {
        method: 'adviser',
        grossCents: 2000_00,
        irpfCents: 240_00,
        workerContributionsCents: 130_00,
        netCents: 1630_00,
        companyCostCents: 2643_00,
        otherDeductionsCents: 0,
      },
    ]);
  });

  test('a rate of IRPF does not pass for its amount', async () => {
    const line = '28/02/2026;Noa Peña Rial;2.000,00;12;2.643,00;1.630,00';
    const headed = await preview('payrolls', `${HEADER.replace('IRPF', '% IRPF')};Neto`, line);
    expect(headed.body.columns[3].field).toBeNull();
    expect((await preview('payrolls', `${HEADER};Neto`, line)).body.warnings).toMatchObject([
      { row: 2, column: 'D', code: 'import_irpf_like_rate' },
    ]);
  });

  test('a changed figure makes no second payslip, until the first is voided', async () => {
    const file = (net: string) => [`${HEADER};Neto`, row('31/03/2026', `;${net}`)];
    await send('payrolls', ...file('1.630,00'));
    expect((await send('payrolls', ...file('1.630,00'))).body).toMatchObject({ created: 0, duplicates: 1 });
    expect(problemsIn(await send('payrolls', ...file('1.620,00')))).toEqual(['A2 import_payslip_exists']);
    const [first, ...others] = await listed('payrolls', 'date=2026-03-31');
    expect(others).toEqual([]);
    await app.admin.post(`/api/payrolls/${first.id}/approve`);
    await app.admin.post(`/api/payrolls/${first.id}/void`, { reason: 'Neto' });
    expect((await send('payrolls', ...file('1.620,00'))).body).toMatchObject({ committed: true, created: 1 });
  });

  test('two of one day need a concept each, and are pointed out', async () => {
    const file = (second: string) => [
      `${HEADER};Neto;Concepto`,
      row('30/06/2026', ';1.630,00;Junio'),
      row('30/06/2026', `;1.700,00;${second}`),
    ];
    for (const concept of ['JUNIO', ''])
      expect(await problems('payrolls', ...file(concept))).toEqual(['A3 import_payslip_exists']);
    expect((await preview('payrolls', ...file('Paga extra'))).body).toMatchObject({
      created: 2,
      warnings: [{ row: 3, code: 'import_second_payslip' }],
    });
  });
});

describe('trips', () => {
  const TRIP = 'Vigo;Lugo;03/04/2026;100';

  test.each(['Nombre', 'Viajero', 'Trabajador', 'Profesional'])('%s says who travels', async (header) => {
    const lines = [
      `${header};Origen;Destino;Inicio;Km`,
      `Noa Peña Rial;${TRIP}`,
      `Uxía Núñez Castro;${TRIP}`,
    ];
    await send('trips', ...lines);
    const trips = await listed('trips', 'startDate=2026-04-03');
    expect(trips.map(({ travellerId }) => travellerId)).toEqual([noa.id, uxia.id]);
    for (const { id } of trips) await app.admin.delete(`/api/trips/${id}`);
  });

  test("none becomes the importer's own", async () => {
    expect(await problems('trips', 'Chófer;Origen;Destino;Inicio;Km', `Noa Peña Rial;${TRIP}`)).toEqual([
      'travellerId import_missing_column',
    ]);
    expect(await problems('trips', 'Nombre;Origen;Destino;Inicio;Km', `;${TRIP}`)).toEqual(['A2 required']);
  });
});

describe('invoices', () => {
  const HEADER = 'Factura;Fecha;Cliente;Concepto;Base;% IVA;% IRPF';
  const rated = (vat, retention) => ['R1', '03/04/2026', 'Teatro Ría', 'Bolo', 1000, vat, retention];

  test.each([
    ['0,21', '15', ['F2 import_rate_as_fraction']],
    ['21', '0,15', ['G2 import_rate_as_fraction']],
    ['0,21%', '15', ['F2 vat_rate_never_existed']],
    ['20', '15', ['F2 vat_rate_never_existed']],
    ['18', '0,5 %', []],
    ['7,5', '1', []],
    ['0', '0', []],
  ])('VAT %s with retention %s', async (vat, retention, expected) =>
    expect(await problems('invoices', HEADER, rated(vat, retention).join(';'))).toEqual(expected),
  );

  test('in a workbook, the format of the cell tells a percentage from a fraction', async () => {
    const book = (numFmt: string, header = HEADER) =>
      workbookOf({ A: [header.split(';'), rated(0.21, 0.005)] }, (workbook) => {
        for (const cell of ['F2', 'G2']) workbook.getWorksheet('A').getCell(cell).numFmt = numFmt;
      });
    expect(await problems('invoices', await book('0.000'))).toEqual([
      'F2 import_rate_as_fraction',
      'G2 import_rate_as_fraction',
    ]);
    expect(await problems('invoices', await book('0.0%', HEADER.replace('% IVA', 'IVA')))).toEqual([
      'F2 invalid_number',
    ]);
    await send('invoices', await book('0.0%'));
    expect(await listed('invoices', 'code=R1')).toMatchObject([
      { vatCents: 210_00, retentionCents: 5_00, totalCents: 1205_00 },
    ]);
    for (const format of ['csv', 'xlsx']) {
      const { bytes } = await app.admin.get(`/api/invoices/export?code=R1&format=${format}`);
      expect((await preview('invoices', bytes)).body).toMatchObject({ problems: [], duplicates: 1 });
    }
  });

  test('a code that is taken is a duplicate only with the same content', async () => {
    const first = '1;10/01/2024;Teatro Ría;Bolo;500,00;21;0';
    const others = [
      '1;12/01/2025;Sala Mar;Bolo;900,00;21;0',
      first.replace('2024', '2025'),
      first.replace('Teatro Ría', 'Sala Mar'),
      first.replace('500', '501'),
      first.replace(';21;', ';10;'),
      first.replace(/0$/, '15'),
    ];
    expect(await problems('invoices', HEADER, first, others[0])).toEqual(['A3 import_shared_identifier']);
    await send('invoices', HEADER, first);
    for (const other of others)
      expect(await problems('invoices', HEADER, other)).toEqual(['A2 import_other_invoice']);
    const again = await preview(
      'invoices',
      'Factura;Fecha;NIF;Concepto;Base;IVA;Total',
      '1;10/01/2024;F99999021;BOLO;500;105;605',
    );
    expect(again.body).toMatchObject({ problems: [], duplicates: 1 });
  });

  test("a client's tax ID decides, whatever name it trades under, unless the name is another's", async () => {
    const file = (name: string) => [
      'Factura;Fecha;Cliente;CIF;Concepto;Base;% IVA',
      `N1;03/04/2026;${name};F99999021;Bolo;100;21`,
    ];
    expect(await problems('invoices', ...file('Sala Mar'))).toEqual(['C2 import_tax_id_of_another']);
    await send('invoices', ...file('Espectáculos del Sur'));
    expect(await listed('invoices', 'code=N1')).toMatchObject([{ producerId: teatro.id }]);
  });
});

describe('contacts', () => {
  const names = async (q: string) => (await listed('contacts', `q=${q}`)).map(({ name }) => name);

  test('surnames are part of the name', async () => {
    await send('contacts', 'Nombre;Apellidos;Población', 'María;López Gil;Vigo', 'María;Pérez Souto;Vigo');
    await send('contacts', 'Primer apellido;Segundo apellido;Nombre', 'Rei;Paz;María', 'Rei;;María');
    expect(await names('maria')).toEqual([
      'María López Gil',
      'María Pérez Souto',
      'María Rei Paz',
      'María Rei',
    ]);
  });

  test('rows that differ in a column left out are two, and are not imported again', async () => {
    const file = ['Nombre;Cargo', 'Xoel;luces', 'Xoel;sonido', 'Xoel;LUCES'];
    expect((await send('contacts', ...file)).body).toMatchObject({
      created: 2,
      skipped: [{ row: 4, sameAsRow: 2 }],
    });
    expect((await send('contacts', ...file)).body).toMatchObject({ created: 0, duplicates: 3 });
  });

  test('two rows with one tax ID and different names are for the person to settle', async () => {
    const { body } = await send('contacts', 'Nombre;CIF', 'Muíño SL;B99999039', 'Muíño, S.L.;b-99999039');
    expect(body.problems).toMatchObject([
      { row: 3, column: 'B', code: 'import_shared_identifier', params: { row: 2 } },
    ]);
    expect(await names('muino')).toEqual([]);
  });

  test('the company names the contact, not the person who answers for it', async () => {
    await send('contacts', 'Empresa;Contacto;Apellidos;CIF', 'Focos Norte;Iria;Lema;P9999901C');
    expect(await names('P9999901C')).toEqual(['Focos Norte']);
    expect(await problems('contacts', 'Empresa;Nombre', 'Focos Sur;Iria')).toEqual([
      'B import_repeated_column',
    ]);
  });

  test.each([
    ['Total contactos: 2', 1],
    ['TOTAL CLIENTES', 1],
    ['Total de contactos', 1],
    ['Total socios: 2', 1],
    ['Total Sonido', 2],
    ['Total Sonido 2000', 2],
  ])('closing with "%s" leaves %i', async (last, created) => {
    const { body } = await preview('contacts', 'Nombre;CIF;Población', 'Pé de páxina;;Vigo', `${last};;`);
    expect(body).toMatchObject({ created, problems: [] });
  });
});

describe('a person named by tax ID and by name', () => {
  const contract = (who: string) => ['NIF;Profesional;Inicio;Tipo', `${who};01/05/2026;temporal`];

  test.each([
    ['00000014Z;NUÑEZ CASTRO UXIA', () => uxia],
    ['00000014Z;U. Nunez', () => uxia],
    ['00000014Z;', () => uxia],
    ['-;Noa Peña Rial', () => noa],
    ['00000016Q;Brais Núñez Castro', () => brais],
  ])('%s is found', async (who, person) => {
    await send('contracts', ...contract(who));
    const [created] = await listed('contracts', 'startDate=2026-05-01');
    expect(created.professionalId).toBe(person().id);
    await app.admin.delete(`/api/contracts/${created.id}`);
  });

  test.each([
    ['00000014Z;Noa Peña Rial', 'import_tax_id_of_another'],
    ['00000014Z;NUÑEZ CASTRO BRAIS', 'import_tax_id_of_another'],
    ['00000014Z;Pedro Gómez', 'import_tax_id_of_another'],
    ['00000016Q;Noa Peña Rial', 'import_other_tax_id'],
    ['00000016Q;Pedro Gómez', 'import_unknown_reference'],
  ])('%s is refused', async (who, code) =>
    expect(await problems('contracts', ...contract(who))).toEqual([`A2 ${code}`]),
  );

  test.each([
    ['NIF', '00000014Z', '2026-01-31'],
    ['Nombre;Apellidos', 'Uxía;Núñez Castro', '2026-01-30'],
  ])('an editor names a payee by %s alone', async (header, who, date) => {
    await importInto(app.editor, 'payrolls', `Fecha;${header};Bruto;Neto;Coste\n${date};${who};100;90;130`);
    expect(await listed('payrolls', `date=${date}`)).toMatchObject([{ professionalId: uxia.id }]);
  });
});

describe('a status column', () => {
  test('of invoices is warned about, and a closing total is no invoice', async () => {
    const { body } = await preview(
      'invoices',
      'Factura;Fecha;Cliente;Concepto;Base;% IVA;Estado',
      'E1;03/04/2026;Teatro Ría;Bolo;100;21;Cobrada',
      'Total facturas;;;;100;;',
    );
    expect(body).toMatchObject({
      problems: [],
      warnings: [{ column: 'G', code: 'import_invoice_status_left_out' }],
      skipped: [{ row: 3, reason: 'footer' }],
    });
  });

  test('of bookings says what they become, unless it is empty or imported', async () => {
    expect((await send('projects', 'Nombre;Estado', 'Dúo;closed')).body.warnings).toEqual([]);
    await app.admin.create('projects', { name: 'Trío' });
    const warnings = async (status: string) =>
      (await preview('bookings', 'Fecha;Proyecto;Estado', `03/04/2026;Trío;${status}`)).body.warnings;
    expect(await warnings('Cancelada')).toEqual([
      { column: 'C', code: 'import_status_left_out', params: { header: 'Estado', status: 'Solicitado' } },
    ]);
    expect(await warnings('')).toEqual([]);
  });
});

test('a disabled account takes a contract that has ended, and no other', async () => {
  await app.addAccount({ name: 'Antiga', status: 'disabled' });
  await app.addAccount({ name: 'Nova', status: 'pending' });
  const file = (...rows) => [
    'Profesional;Fin;Inicio;Tipo',
    ...rows.map((row) => `${row};01/05/2025;temporal`),
  ];
  // Today is 7 October 2026.
  expect(await problems('contracts', ...file('Antiga;07/10/2026', 'Antiga;', 'Nova;02/05/2025'))).toEqual([
    'A2 account_not_active',
    'A3 account_not_active',
    'A4 account_not_active',
  ]);
  expect((await send('contracts', ...file('Antiga;06/10/2026'))).body).toMatchObject({
    committed: true,
    created: 1,
  });
});
