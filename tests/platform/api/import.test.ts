import { describe, expect, test } from 'vitest';
import { PASSWORD, useApp } from '@support/app';
import { importInto, problemsIn } from '@support/spreadsheets';

const app = useApp();

const found = (resource: string, q: string) => app.admin.read(`/api/${resource}?q=${q}&_sort=id`);

describe('all rows or none', () => {
  test('the preview shows the columns and creates nothing', async () => {
    const { status, body } = await importInto(app.editor, 'contacts', 'Nombre;Color\nPrevia;azul', {
      dryRun: true,
    });
    expect(status).toBe(200);
    expect(body).toMatchObject({
      committed: false,
      total: 1,
      created: 1,
      columns: [
        { header: 'Nombre', field: 'name', sample: 'Previa' },
        { header: 'Color', field: null, sample: 'azul' },
      ],
    });
    expect(await found('contacts', 'previa')).toEqual([]);
  });

  test('every error is placed in its cell, and the good rows are not kept', async () => {
    const file = [
      'name,taxId,email,kind,dir3Managing',
      'Atómica 1,,,,',
      '',
      ',00000014A,nobody,alien,',
      'Atómica 2,,,,short',
      'Atómica 3,,,,',
    ].join('\n');
    const answer = await importInto(app.admin, 'contacts', file);
    expect(answer).toMatchObject({
      status: 400,
      body: { errorCode: 'import_has_problems', committed: false, errors: { '4.taxId': 'invalid_tax_id' } },
    });
    expect(problemsIn(answer).sort()).toEqual([
      'A4 required',
      'B4 invalid_tax_id',
      'C4 invalid_email',
      'D4 import_unknown_option',
      'E5 invalid_dir3',
    ]);
    expect(await found('contacts', 'atomica')).toEqual([]);
  });

  test('it stops after 200 errors', async () => {
    const { body } = await importInto(app.admin, 'contacts', `name,email\n${'a,b\n'.repeat(900)}`);
    expect(body.problems).toHaveLength(200);
  });

  test('the mapping can be corrected, to fields that exist', async () => {
    const file = 'Nombre,Firma\nAna,Mapeada';
    await importInto(app.admin, 'contacts', file, { mapping: { 1: 'name' } });
    expect(await found('contacts', 'mapeada')).toMatchObject([{ name: 'Mapeada' }]);
    for (const mapping of [{ 1: 'constructor' }, { x: 'name' }, 'name'])
      expect((await importInto(app.admin, 'contacts', file, { mapping })).body.errorCode).toBe(
        'validation_failed',
      );
  });

  test('progress is streamed to whoever asks for it', async () => {
    const form = new FormData();
    form.append(
      'file',
      new Blob([`name\n${Array.from({ length: 600 }, (_, n) => `Fluxo ${n}`).join('\n')}`]),
    );
    const { body } = await app.guest.post('/auth/sessions/login', { user: 'admin', password: PASSWORD });
    const { payload } = await app.api.inject({
      method: 'POST',
      url: '/api/contacts/import?dryRun=true',
      payload: form,
      headers: { authorization: `Bearer ${body.accessToken}`, accept: 'application/x-ndjson' },
    });
    expect(
      payload
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { progress: { done: 0, total: 600 } },
      { progress: { done: 500, total: 600 } },
      { report: { created: 600, committed: false } },
    ]);
  });
});

describe('duplicates', () => {
  test('a second import creates nothing, even after an edit; a deleted record comes back', async () => {
    const file = 'name,postalCode\nDobre A,36201\nDobre B,\ndobre b,';
    const first = await importInto(app.admin, 'contacts', file);
    expect(first.body).toMatchObject({ created: 2, skipped: [{ row: 4, reason: 'repeated', sameAsRow: 3 }] });
    const [a, b] = await found('contacts', 'dobre');
    await app.admin.update('contacts', a.id, { name: 'Dobre A, S.L.' });
    const second = await importInto(app.editor, 'contacts', file);
    expect(second.body).toMatchObject({ created: 0, duplicates: 3, committed: true });
    expect(second.body.skipped[0]).toEqual({
      row: 2,
      reason: 'exists',
      label: 'Dobre A, S.L.',
      recordId: a.id,
    });
    await app.admin.delete(`/api/contacts/${b.id}`);
    expect((await importInto(app.admin, 'contacts', file)).body.created).toBe(1);
  });

  test('two imports at once create each row once', async () => {
    const file = `name\n${Array.from({ length: 40 }, (_, n) => `Xemelga ${n}`).join('\n')}`;
    await Promise.all([importInto(app.admin, 'contacts', file), importInto(app.editor, 'contacts', file)]);
    expect(await found('contacts', 'xemelga')).toHaveLength(40);
  });

  test('a typed record is known by its tax ID or by all that the row says; a namesake elsewhere is new', async () => {
    await app.admin.create('contacts', { name: 'Concello', taxId: 'P9999901C' });
    await app.admin.create('contacts', { name: 'Casa da Cultura', city: 'Noia' });
    const file = 'name,nif,city\nAyuntamiento,p-9999901-c,\nCASA DA CULTURA,,Noia\nCasa da Cultura,,Muros';
    const { body } = await importInto(app.admin, 'contacts', file);
    expect([body.created, body.skipped.map(({ label }) => label)]).toEqual([
      1,
      ['Concello', 'Casa da Cultura'],
    ]);
  });
});

describe('references', () => {
  const contractsFor = (client, ...people) =>
    importInto(
      client,
      'contracts',
      `Inicio;Profesional;Tipo\n${people.map((who, n) => `${n + 1}/5/2026;${who};temporal`).join('\n')}`,
    );

  test('resolve by tax ID, e-mail or name, and never by a guess', async () => {
    const uxia = await app.addAccount({ name: 'Uxía', surname: 'Núñez', dni: '00000014Z' });
    const [, twin] = [await app.addAccount({ name: 'Ana' }), await app.addAccount({ name: 'Ana' })];
    expect(problemsIn(await contractsFor(app.admin, 'Ana', 'Nadie'))).toEqual([
      'B2 import_ambiguous_reference',
      'B3 import_unknown_reference',
    ]);
    await contractsFor(
      app.admin,
      '00000014-z',
      uxia.email.toUpperCase(),
      'UXIA  NUÑEZ',
      'Núñez, Uxía',
      `Ana (#${twin.id})`,
    );
    const people = (await app.admin.read('/api/contracts?_sort=id')).map(
      ({ professionalId }) => professionalId,
    );
    expect(people).toEqual([uxia.id, uxia.id, uxia.id, uxia.id, twin.id]);
  });

  test('an editor finds no account by an e-mail address that they may not read, nor a disabled one', async () => {
    await app.addAccount({ name: 'Ausente', status: 'disabled' });
    expect(problemsIn(await contractsFor(app.editor, app.user.email, 'Ausente', 'user2'))).toEqual([
      'B2 import_unknown_reference',
      'B3 import_unknown_reference',
    ]);
  });

  test("a project's members are typed in one cell", async () => {
    await importInto(app.editor, 'projects', 'name,members\nTrío,"user | 1,5\nuser2"');
    expect((await found('projects', 'trio'))[0].members).toMatchObject([
      { userId: app.user.id, share: 1.5 },
      { userId: app.user2.id, share: 1 },
    ]);
    expect(problemsIn(await importInto(app.editor, 'projects', 'name,members\nSolo,user; user'))).toEqual([
      'B2 repeated',
    ]);
  });
});

describe('users', () => {
  test('are invited only on confirmation, once, and nobody is promoted', async () => {
    const file = `name,email,role\nNoa,noa@example.org,super_admin\nOutro,${app.user.email},admin`;
    await importInto(app.superadmin, 'users', file, { dryRun: true });
    expect(await app.mailTo('noa@example.org')).toHaveLength(0);
    expect((await importInto(app.superadmin, 'users', file, { mapping: { 2: 'role' } })).status).toBe(400);
    expect((await importInto(app.superadmin, 'users', file)).body).toMatchObject({
      created: 1,
      duplicates: 1,
    });
    await importInto(app.superadmin, 'users', file);
    expect(await app.mailTo('noa@example.org')).toHaveLength(1);
    expect(await found('users', 'noa')).toMatchObject([{ role: 'user' }]);
    expect((await app.user.read('/api/profile')).role).toBe('user');
  });

  test('a file with an error mails nobody', async () => {
    const answer = await importInto(
      app.admin,
      'users',
      'name,email\nIago,iago@example.org\nOutro,iago@example.org',
    );
    expect(problemsIn(answer)).toEqual(['B3 already_taken']);
    expect(await app.mailTo('iago@example.org')).toHaveLength(0);
  });

  test('an employee may come before their company', async () => {
    await importInto(
      app.admin,
      'users',
      'name,email,profileType,company\nEva,eva@example.org,,Luces\nLuces,luces@example.org,company,',
    );
    expect((await found('users', 'eva@'))[0].labels.companyId).toBe('Luces');
  });
});

describe('bills', () => {
  test('invoices issued elsewhere keep their codes and figures', async () => {
    await app.admin.create('contacts', { name: 'Teatro Ría', taxId: 'F99999021' });
    const header = 'Nº factura;Fecha;Cliente;NIF;Concepto;Base;% IVA;IRPF %;Total';
    const file = `${header}\nA-17;03/04/2026;T. Ría;F99999021;Bolo;640,00 €;10%;15%;608,00 €\nTOTAL;;;;;640,00;;;608,00`;
    expect((await importInto(app.editor, 'invoices', file)).status).toBe(403);
    expect(problemsIn(await importInto(app.admin, 'invoices', file.replace('608', '609')))).toEqual([
      'I2 does_not_add_up',
    ]);
    expect((await importInto(app.admin, 'invoices', file)).body).toMatchObject({
      created: 1,
      skipped: [{ row: 3, reason: 'footer' }],
    });
    expect((await importInto(app.admin, 'invoices', file)).body.duplicates).toBe(1);
    expect(problemsIn(await importInto(app.admin, 'invoices', file.replace('Bolo', 'Outro')))).toEqual([
      'A2 import_other_invoice',
    ]);
    expect(await app.admin.read('/api/invoices')).toMatchObject([
      { code: 'A-17', issuedElsewhere: true, vatCents: 6_400, retentionCents: 9_600, totalCents: 60_800 },
    ]);
  });

  test("the adviser's payslips arrive as drafts, with their figures", async () => {
    const file =
      'Fecha;Trabajador;Total devengado;Líquido;Coste empresa;Estado\n30/09/2026;user;2.000,00;1.630,00;2.643,00;paid';
    expect((await importInto(app.editor, 'payrolls', file)).body).toMatchObject({ created: 1 });
    expect(await app.admin.read('/api/payrolls')).toMatchObject([
      {
        method: 'adviser',
        status: 'draft',
        grossCents: 200_000,
        netCents: 163_000,
        companyCostCents: 264_300,
      },
    ]);
  });
});

test.each([
  ['guest', 'contacts', 401],
  ['user', 'contacts', 403],
  ['partner', 'contacts', 403],
  ['editor', 'users', 403],
  ['superadmin', 'health-monitoring', 403],
  ['superadmin', 'settlements', 403],
])('%s cannot import %s', async (account, resource, status) => {
  expect((await importInto(app[account], resource, 'name\nIntrusa', { dryRun: true })).status).toBe(status);
  expect((await app[account].get(`/api/${resource}/import-template`)).status).toBe(status);
});

test('the template has exactly the columns that the import takes', async () => {
  const { bytes } = await app.admin.get('/api/users/import-template');
  const answer = await importInto(app.admin, 'users', bytes, { dryRun: true });
  expect(answer.body.columns.map(({ field }) => field)).toEqual(answer.body.fields);
  expect(problemsIn(answer)).toEqual(['import_no_rows']);
});
