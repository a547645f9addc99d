import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { importInto, problemsIn } from '@support/spreadsheets';

const app = useApp();

const update = (resource: string, content: string, choices = {}, client = app.admin) =>
  importInto(client, resource, content, { existing: 'update', ...choices });

describe('updating', () => {
  test('new IRPF rates are previewed with the old ones, and saved only when asked for', async () => {
    const noa = await app.addAccount({ name: 'Noa', surname: 'Rial', irpfRate: 2, phone: '600000001' });
    const file = `Nombre;Correo;IRPF;Teléfono\nNoa Rial;${noa.email};15,5;`;
    const read = () => app.admin.read(`/api/users/${noa.id}`);
    expect((await importInto(app.admin, 'users', file)).body).toMatchObject({ duplicates: 1, updated: 0 });
    expect((await update('users', file, { dryRun: true })).body).toMatchObject({
      updated: 1,
      changes: [
        {
          row: 2,
          recordId: noa.id,
          field: 'irpfRate',
          from: expect.stringMatching(/^2\s%/),
          to: expect.stringMatching(/^15,5\s%/),
        },
      ],
    });
    expect((await read()).irpfRate).toBe(2);
    await update('users', file);
    expect(await read()).toMatchObject({ name: 'Noa', irpfRate: 15.5, phone: '600000001' });
    expect((await update('users', file)).body).toMatchObject({
      updated: 0,
      skipped: [{ reason: 'unchanged' }],
    });
  });

  test('a DNI is enough, and one that nobody has stops the file', async () => {
    const uxia = await app.addAccount({ dni: '00000014Z' });
    expect(problemsIn(await update('users', 'DNI;IRPF\n00000014Z;9\n00000015S;9'))).toEqual([
      'A3 import_no_such_record',
    ]);
    expect(problemsIn(await update('users', 'DNI;IRPF\n00000014Z;9\n00000014Z;8'))).toEqual([
      'A3 import_same_record',
    ]);
    expect(problemsIn(await update('users', 'Ciudad;IRPF\nVigo;9'))).toEqual(['email import_no_key_column']);
    expect((await app.admin.read(`/api/users/${uxia.id}`)).irpfRate).toBeNull();
    await update('users', 'DNI;IRPF\n00000014-z;9');
    expect((await app.admin.read(`/api/users/${uxia.id}`)).irpfRate).toBe(9);
  });

  test("keeps the form's access rules", async () => {
    const boss = await app.addAccount({ role: 'super_admin' });
    expect(problemsIn(await update('users', `Correo;IRPF\n${boss.email};40`))).toEqual(['2 forbidden']);
    const own = await update('users', `Correo;IBAN\n${boss.email};ES9121000418450200051332`, {}, boss);
    expect(problemsIn(own)).toEqual(['B2 change_in_profile']);
    expect((await update('trips', 'Fecha\n1/1/2026')).body.errors).toEqual({ existing: 'invalid_value' });
  });

  test('finds a department and a contact by name, adds to the notes, and creates the rest', async () => {
    const add = (name: string, more = {}) => app.admin.create('contacts', { name, ...more });
    await add('Concello - Cultura', { taxId: 'P9999901C' });
    await add('Concello - Festas', { taxId: 'P9999901C', notes: 'Paga tarde' });
    await add('Sala Mar');
    await add('Ría', { taxId: 'F99999021' });
    expect(problemsIn(await update('contacts', 'NIF;Ciudad\nP9999901C;Noia'))).toEqual([
      'A2 import_several_records',
    ]);
    const file =
      'Nombre;NIF;Teléfono\nConcello - Festas;P9999901C;981000001/981000002\nSala Mar;;981000003\nRía;B99999039;981000004';
    expect((await update('contacts', file)).body).toMatchObject({ updated: 2, created: 1 });
    expect((await update('contacts', file)).body).toMatchObject({ updated: 0, created: 0 });
    expect(await app.admin.read('/api/contacts?_sort=id')).toMatchObject([
      { phone: null },
      { phone: '981000001', notes: 'Paga tarde\nTeléfono: 981000002' },
      { phone: '981000003' },
      { taxId: 'F99999021', phone: null },
      { taxId: 'B99999039', phone: '981000004' },
    ]);
  });
});

test('members can be invited later, and need no e-mail until then', async () => {
  const file = 'Nombre;Correo\nSocia Un;un@example.org\nSocia Dous;';
  const later = (invite: string) =>
    importInto(app.admin, 'users', file, { options: JSON.stringify({ invite }) });
  expect((await later('never')).body.errors).toEqual({ options: 'invalid_value' });
  expect((await later('later')).body).toMatchObject({ committed: true, created: 2 });
  expect(await app.mailTo('un@example.org')).toHaveLength(0);
  const members = await app.admin.read('/api/users?q=socia&_sort=id');
  expect(members).toMatchObject([{ invitation: 'not_invited' }, { email: null }]);
  await app.admin.post(`/api/users/${members[0].id}/invite`);
  expect(await app.mailTo('un@example.org')).toHaveLength(1);
});
