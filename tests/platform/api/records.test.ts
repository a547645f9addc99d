import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';

const names = (records) => records.map(({ name }) => name);

describe('a list', () => {
  const app = useApp();
  const list = async (query: string) => names(await app.admin.read(`/api/contacts?${query}`));

  beforeAll(async () => {
    for (const [index, name] of ['Blanco', 'Álvarez', 'Ñandú', 'Nuno', 'Ortiz'].entries()) {
      await app.admin.create('contacts', {
        name,
        kind: 'press',
        paymentTermsDays: index === 1 ? null : index * 10,
      });
    }
    for (const name of ['Uxía Núñez', '100% son', 'a_b', 'axb', 'a\\b'])
      await app.admin.create('contacts', { name, kind: 'venue' });
  });

  test('sorts as a Spanish dictionary does, with empty values last either way', async () => {
    expect(await list('kind=press&_sort=name&_order=asc')).toEqual([
      'Álvarez',
      'Blanco',
      'Nuno',
      'Ñandú',
      'Ortiz',
    ]);
    expect(await list('kind=press&_sort=paymentTermsDays&_order=asc')).toEqual([
      'Blanco',
      'Ñandú',
      'Nuno',
      'Ortiz',
      'Álvarez',
    ]);
    expect(await list('kind=press&_sort=paymentTermsDays&_order=DESC')).toEqual([
      'Ortiz',
      'Nuno',
      'Ñandú',
      'Blanco',
      'Álvarez',
    ]);
  });

  test.each([
    ['uxia', ['Uxía Núñez']],
    ['NÚÑEZ', ['Uxía Núñez']],
    ['nunez uxia', ['Uxía Núñez']],
    ['%', ['100% son']],
    ['a_b', ['a_b']],
    ['\\', ['a\\b']],
    ['" or 1=1 --', []],
  ])('searching %j finds %j', async (q, found) => {
    expect(await list(String(new URLSearchParams({ q })))).toEqual(found);
  });

  test('pages, with the total of the whole filter', async () => {
    for (const [range, page] of [
      ['_start=2&_end=4', ['Nuno', 'Ñandú']],
      ['_start=4&_end=6', ['Ortiz']],
      ['_start=9&_end=11', []],
    ]) {
      const { body, headers } = await app.admin.get(`/api/contacts?kind=press&${range}`);
      expect([names(body), Number(headers['x-total-count'])]).toEqual([page, 5]);
    }
  });

  test('filters with simple-rest’s operators', async () => {
    expect(await list('paymentTermsDays_gte=20&paymentTermsDays_lte=30')).toEqual(['Nuno', 'Ñandú']);
    expect(await list('kind=press&paymentTermsDays_ne=0')).toEqual(['Álvarez', 'Nuno', 'Ñandú', 'Ortiz']);
    expect(await list('kind=press&paymentTermsDays_null=true')).toEqual(['Álvarez']);
    expect(await list('name_like=NAND')).toEqual(['Ñandú']);
    expect(await list('id=1&id=2')).toEqual(['Álvarez', 'Blanco']);
  });

  test.each([
    'colour=red',
    'name_gt=a',
    'constructor=1',
    '_sort=secret',
    '_sort=name&_order=up',
    '_start=-1',
    '_end=501',
    'kind=castle',
    'ownerId=abc',
    'view=nope',
    'q=%00',
  ])('refuses %s', async (query) => {
    expect(await app.admin.get(`/api/contacts?${query}`)).toMatchObject({
      status: 400,
      body: { errorCode: expect.any(String) },
    });
  });
});

describe('a record', () => {
  const app = useApp();
  const contact = (values) => app.admin.post('/api/contacts', { name: 'Muíño', ...values });

  test.each([
    ['P9999901C', 'P9999901C'],
    ['F99999021', 'F99999021'],
    ['Y0000001S', 'Y0000001S'],
    ['M0000001R', 'M0000001R'],
    [' 00000014-z ', '00000014Z'],
    ['ES B-99999039', 'B99999039'],
    ['pt 501234567', 'PT501234567'],
  ])('stores the tax ID %j as %s', async (taxId, stored) => {
    expect((await contact({ taxId })).body.taxId).toBe(stored);
  });

  test('checks a tax ID and a postal code only in Spain', async () => {
    const address = { taxId: '00000014A', postalCode: '4000-123' };
    expect((await contact(address)).body.errors).toEqual({
      taxId: 'invalid_tax_id',
      postalCode: 'invalid_postal_code',
    });
    expect((await contact({ ...address, country: 'Portugal' })).body).toMatchObject({
      ...address,
      province: null,
    });
  });

  test('keeps the fields that a PATCH leaves out, clears those sent empty, and follows the postal code', async () => {
    const { id, province } = (
      await contact({ entityType: 'person', city: 'Vigo', email: 'a@example.org', postalCode: '08001' })
    ).body;
    expect(province).toBe('Barcelona');
    expect(await app.admin.update('contacts', id, { email: '', postalCode: '36201' })).toMatchObject({
      entityType: 'person',
      city: 'Vigo',
      email: null,
      province: 'Pontevedra',
      version: 2,
    });
  });

  test('tells the second of two editors, and lets only one of two simultaneous saves through', async () => {
    const { id, version } = (await contact({})).body;
    const saves = await Promise.all(
      ['Lugo', 'Ourense'].map((city) => app.editor.patch(`/api/contacts/${id}`, { city, version })),
    );
    expect(saves.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await app.admin.read(`/api/contacts/${id}`)).city).toBe(
      saves.find(({ status }) => status === 200).body.city,
    );
  });

  test('belongs to the member who makes it, whatever owner they name', async () => {
    const own = await app.user.create('contacts', { name: 'Muíño', ownerId: app.user2.id });
    expect(own.ownerId).toBe(app.user.id);
    expect((await app.user.update('contacts', own.id, { ownerId: app.user2.id })).ownerId).toBe(app.user.id);
    expect(await app.user.read(`/api/contacts/${own.id}/warnings`)).toEqual([]);
    expect((await app.admin.read(`/api/contacts/${own.id}/warnings`))[0].code).toBe('duplicate_contact');
  });

  test('saves its child rows whole, keeps a history in names, and follows a rename', async () => {
    const members = [{ userId: app.user.id }, { userId: app.user.id }];
    expect((await app.admin.post('/api/projects', { name: 'Lúa', members })).body.errors).toEqual({
      'members.1.userId': 'repeated',
    });
    const project = await app.editor.create('projects', {
      name: 'Lúa',
      members: [{ userId: app.user.id }, { userId: app.editor.id, share: 0.5 }],
    });
    expect((await app.user.read(`/api/projects/${project.id}`)).members).toEqual([
      { userId: app.user.id, share: 1, labels: { userId: 'user' } },
      { userId: app.editor.id, share: 0.5, labels: { userId: 'editor' } },
    ]);

    const { id } = await app.admin.create('contracts', {
      professionalId: app.user.id,
      startDate: '2026-01-01',
      contractType: 'member',
    });
    await app.editor.act('contracts', id, 'link', { projectId: project.id });
    await app.admin.update('projects', project.id, { name: 'Solpor' });
    expect(await app.user.read(`/api/contracts/${id}/history`)).toMatchObject([
      { action: 'link', actorName: 'editor', changes: { projectId: [null, 'Solpor'] } },
      { action: 'create', actorName: 'admin' },
    ]);
    expect([
      (await app.admin.read('/api/contracts?q=solpor')).length,
      (await app.admin.read('/api/contracts?q=lua')).length,
    ]).toEqual([1, 0]);
    expect(await app.admin.delete(`/api/projects/${project.id}`)).toMatchObject({
      status: 409,
      body: { errorCode: 'record_in_use', params: { resource: 'contracts' } },
    });
  });

  test('is not made from a body that is too large, malformed or no object', async () => {
    const send = (payload: string) =>
      app.admin.call('POST', '/api/contacts', payload, { 'content-type': 'application/json' });
    expect(await send(JSON.stringify({ name: 'x'.repeat(1024 * 1024) }))).toMatchObject({
      status: 413,
      body: { errorCode: 'body_too_large' },
    });
    for (const payload of ['{"name":', '[]', '"text"', '', '{"__proto__":{"name":"x"}}'])
      expect((await send(payload)).status, payload).toBe(400);
    for (const id of ['abc', '0', '1e99', '99999'])
      expect((await app.admin.get(`/api/contacts/${id}`)).status, id).toBe(404);
  });

  test('is described in the OpenAPI document', async () => {
    const { paths, components } = await app.guest.read('/api/openapi.json');
    const { requestBody, responses } = paths['/api/contracts'].post;
    expect(requestBody.content['application/json'].schema.required.sort()).toEqual([
      'contractType',
      'professionalId',
      'startDate',
    ]);
    expect(responses[201].content['application/json'].schema.$ref).toBe('#/components/schemas/contracts');
    expect(responses.default.content['application/json'].schema.$ref).toBe('#/components/schemas/error');
    expect(Object.keys(await app.admin.create('contacts', { name: 'Described' })).sort()).toEqual(
      Object.keys(components.schemas.contacts.properties).sort(),
    );
    expect(Object.keys(paths['/api/files'].post.requestBody.content)).toEqual(['multipart/form-data']);
    expect(Object.keys(paths['/api/contacts/{id}'])).toEqual(['get', 'patch', 'delete']);
    expect(
      paths['/api/contracts'].post.requestBody.content['application/json'].schema.properties,
    ).toHaveProperty('professionalId');
  });
});
