import { beforeAll, expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();
let hall, festival, member;

beforeAll(async () => {
  hall = await app.admin.create('contacts', {
    name: 'Sala Proba',
    taxId: 'B–99999039\u200b',
    phone: '932\u00a011\u00a022\u00a033',
    email: 'Sala <sala@example.org>',
  });
  festival = await app.admin.create('contacts', {
    name: 'Festival Norte – Sur',
    taxId: '501964843',
    country: 'PT',
    email: '\u200e ',
    mobile: '+351 912-345-678',
  });
  member = await app.addAccount({});
  await app.admin.update('users', member.id, { iban: '2100 0418 45 0200051332' });
});

const save = (resource, id, values) => app.admin.patch(`/api/${resource}/${id}`, values);
const store = (table, id, values) =>
  app.services.db.updateTable(table).set(values).where('id', '=', id).execute();

test('pasted values are stored clean, and a mistyped account number is still refused', async () => {
  expect(hall).toMatchObject({ taxId: 'B99999039', phone: '932 11 22 33', email: 'sala@example.org' });
  expect((await app.admin.read(`/api/users/${member.id}`)).iban).toBe('ES9121000418450200051332');
  const { body } = await save('users', member.id, { iban: '2100 0418 45 0200051333' });
  expect(body.errors).toEqual({ iban: 'invalid_iban' });
});

test.each([
  ['932112233', () => hall],
  ['+34 932 112 233', () => hall],
  ['0034932112233', () => hall],
  ['proba 932–112–233', () => hall],
  ['B-99999039', () => hall],
  ['NIF: b 99.999.039', () => hall],
  ['ESB99999039', () => hall],
  ['mailto:sala@example.org', () => hall],
  ['912345678', () => festival],
  ['PT501964843', () => festival],
  ['norte – sur', () => festival],
  ['portugal', () => festival],
])('%s is found in the list and by the global search', async (text, expected) => {
  const q = encodeURIComponent(text);
  const ids = (rows) => rows.map(({ id }) => id);
  expect(ids(await app.admin.read(`/api/contacts?q=${q}`))).toEqual([expected().id]);
  const groups = await app.admin.read(`/api/search?q=${q}`);
  expect(ids(groups.find(({ resource }) => resource === 'contacts').hits)).toEqual([expected().id]);
});

test('another number finds nothing, and an IBAN is found only by those who may read it', async () => {
  expect(await app.admin.read('/api/contacts?q=932112234')).toEqual([]);
  const path = `/api/users?q=${encodeURIComponent('IBAN ES91 2100 0418 4502 0005 1332')}`;
  expect(await app.admin.read(path)).toMatchObject([{ id: member.id }]);
  expect(await (await app.addAccount({ role: 'editor' })).read(path)).toEqual([]);
});

test.each([
  ['socialSecurityNumber', 'abc', 'invalid_social_security_number', '28–12345678–41'],
  ['dni', 'B99999039', 'not_a_personal_tax_id', 'X0000000T'],
  ['birthday', '2068-04-03', 'in_the_future', '1968-04-03'],
])(
  'the %s %s is refused, but blocks nothing where it was stored before',
  async (name, wrong, code, right) => {
    const { id } = await app.addAccount({});
    expect((await save('users', id, { [name]: wrong })).body.errors).toEqual({ [name]: code });
    await store('users', id, { [name]: wrong });
    expect((await save('users', id, { [name]: wrong, city: 'Noia' })).status).toBe(200);
    expect((await save('users', id, { [name]: right })).status).toBe(200);
  },
);

test('someone in a project has a share', async () => {
  const members = (share) => [{ userId: member.id, share }];
  const { id } = await app.admin.create('projects', { name: 'Banda', members: members(1) });
  expect((await save('projects', id, { members: members(0) })).body.errors).toEqual({
    'members.0.share': 'no_shares',
  });
  await app.services.db.updateTable('projects_members').set({ share: 0 }).execute();
  expect((await save('projects', id, { status: 'closed' })).status).toBe(200);
  expect((await save('projects', id, { members: [] })).status).toBe(200);
});

test('two departments of one council are no duplicates, but one entered twice is', async () => {
  const add = (name) => app.admin.create('contacts', { name, taxId: 'P9999901C' });
  const warnings = ({ id }) => app.admin.read(`/api/contacts/${id}/warnings`);
  await add('Concello: Cultura');
  expect(await warnings(await add('Concello: Festas'))).toEqual([]);
  expect(await warnings(await add('CONCELLO: CULTURA'))).toMatchObject([{ code: 'duplicate_contact' }]);
});
