import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { picture, tinyPdf } from '@support/files';

const app = useApp();

const PRIVATE = {
  dni: '00000014Z',
  email: 'hidden@example.org',
  address: 'Rúa Secreta 9',
  city: 'Vilaoculta',
  phone: '600111222',
  birthday: '1990-04-03',
  iban: 'ES9121000418450200051332',
};
let uxia;

beforeAll(async () => {
  uxia = await app.addAccount({
    ...PRIVATE,
    name: 'Uxía',
    surname: 'Núñez',
    profession: 'Violinista',
    province: 'A Coruña',
    interests: 'Circo',
    inDirectory: true,
  });
});

describe('the directory', () => {
  const names = async (query = '') =>
    (await app.user.read(`/api/directory?${query}`)).map(({ label }) => label);

  test('lists active accounts that opted in, with their public fields and no others', async () => {
    await app.addAccount({ name: 'Waiting', inDirectory: true, status: 'pending' });
    await app.addAccount({ name: 'Gone', inDirectory: true, status: 'disabled' });
    const cards = await app.admin.read('/api/directory');
    expect(cards.map(({ label }) => label)).toEqual(['Uxía Núñez']);
    expect(Object.keys(cards[0]).sort().join(' ')).toBe(
      'createdAt id interests label labels name pictureId profession province socials summary surname updatedAt version',
    );
    expect((await app.user.get(`/api/directory/${app.user2.id}`)).status).toBe(404);
    expect(await app.user.read(`/api/directory/${uxia.id}/history`)).toEqual([]);
  });

  test('is searched, filtered and sorted by public fields alone', async () => {
    for (const q of ['NUÑEZ uxia', 'violin', 'coruna', 'circo'])
      expect(await names(`q=${encodeURIComponent(q)}`)).toEqual(['Uxía Núñez']);
    for (const [field, value] of Object.entries(PRIVATE)) {
      expect(await names(`q=${encodeURIComponent(value)}`), field).toEqual([]);
      expect((await app.user.get(`/api/directory?${field}=${encodeURIComponent(value)}`)).status).toBe(400);
      expect((await app.user.get(`/api/directory?_sort=${field}`)).status).toBe(400);
    }
  });

  test('gives a member’s picture but not their curriculum, and neither once they opt out', async () => {
    const member = await app.addAccount({ inDirectory: true });
    const pictureId = await member.upload('me.png', await picture());
    const curriculumId = await member.upload('cv.pdf', tinyPdf());
    await member.put(`/api/profile/${member.id}`, { pictureId, curriculumId });
    const statusOf = async (fileId: number) =>
      (await app.user.get(`/api/directory/${member.id}/files/${fileId}`)).status;
    expect([await statusOf(pictureId), await statusOf(curriculumId)]).toEqual([200, 404]);
    await member.put(`/api/profile/${member.id}`, { inDirectory: false });
    expect(await statusOf(pictureId)).toBe(404);
  });

  test('waits for an account’s approval, and is written by nobody', async () => {
    const newcomer = await app.addAccount({ status: 'pending' });
    expect((await newcomer.get('/api/directory')).status).toBe(403);
    expect(await newcomer.read('/api/search?q=uxia')).toEqual([]);
    const url = `/api/directory/${uxia.id}`;
    const answers = [
      await app.superadmin.post('/api/directory', { name: 'New' }),
      await app.superadmin.patch(url, { name: 'Other' }),
      await app.superadmin.delete(url),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
  });

  test('does not keep an account from being deleted', async () => {
    const { id } = await app.addAccount({ name: 'Brief', inDirectory: true });
    expect(await names('q=brief')).toEqual(['Brief']);
    expect((await app.admin.delete(`/api/users/${id}`)).status).toBe(200);
    expect(await names('q=brief')).toEqual([]);
  });
});

describe('global search', () => {
  const search = async (account, q: string) =>
    (await account.get(`/api/search?q=${encodeURIComponent(q)}`, { 'accept-language': 'en' })).body;
  const kinds = async (account, q: string) =>
    (await search(account, q)).map(({ resource }) => resource).sort();
  let contract, contact, health;

  beforeAll(async () => {
    contract = await app.admin.create('contracts', {
      professionalId: uxia.id,
      startDate: '2026-10-01',
      contractType: 'artistic',
    });
    contact = await app.admin.create('contacts', { name: 'Muíño 100% Producións', taxId: 'B99999039' });
    await app.editor.create('news', { title: 'Uxía wins a prize', body: 'Not public yet.' });
    health = await app.admin.create('health-monitoring', { userId: uxia.id, offeredOn: '2026-10-01' });
  });

  test('finds for each role what its lists would show', async () => {
    expect(await kinds(app.admin, 'UXIA')).toEqual(['contracts', 'directory', 'news', 'users']);
    expect(await kinds(app.editor, 'UXIA')).toEqual(['contracts', 'directory', 'news']);
    expect(await kinds(app.partner, 'UXIA')).toEqual(['contracts', 'directory']);
    expect(await kinds(uxia, 'UXIA')).toEqual(['contracts', 'directory']);
    expect(await kinds(app.user2, 'UXIA')).toEqual(['directory']);
    expect(await kinds(app.user2, PRIVATE.dni)).toEqual([]);
    expect((await app.guest.get('/api/search?q=uxia')).status).toBe(401);
  });

  test('never finds or names a health record', async () => {
    expect(await app.admin.read('/api/health-monitoring?q=uxia')).toHaveLength(1);
    expect(await kinds(app.admin, 'health uxia')).toEqual([]);
    expect(await app.admin.read(`/api/search/names?records=health-monitoring:${health.id}`)).toEqual([]);
  });

  test('finds a tax ID however it is typed, and takes wildcards as text', async () => {
    const found = [
      { resource: 'contacts', hits: [{ resource: 'contacts', id: contact.id, label: contact.name }] },
    ];
    for (const q of ['b99999039', 'ES B-99.999.039', 'producions muino', '0%'])
      expect(await search(app.admin, q), q).toEqual(found);
    expect(await search(app.admin, '__')).toEqual([]);
  });

  test('finds an invoice by its code', async () => {
    await app.admin.configure('organisation', {
      name: 'Beiramar',
      taxId: 'F99999021',
      address: 'Rúa 1',
      postalCode: '15701',
      city: 'Santiago',
    });
    const producer = await app.admin.create('contacts', {
      name: 'Concello',
      taxId: 'P9999901C',
      address: 'Praza 1',
      postalCode: '15800',
      city: 'Vila',
    });
    const lines = [{ description: 'Concert', quantity: 1, unitPriceCents: 10_000, vatRate: 21 }];
    const draft = await app.admin.create('invoices', { producerId: producer.id, concept: 'Concert', lines });
    const { code } = await app.admin.act('invoices', draft.id, 'issue');
    expect(await search(app.partner, code)).toMatchObject([
      { resource: 'invoices', hits: [{ id: draft.id }] },
    ]);
  });

  test('puts a person before their documents', async () => {
    expect((await search(app.partner, 'uxia')).map(({ resource }) => resource)).toEqual([
      'directory',
      'contracts',
    ]);
  });

  test('takes one word as the kind of record', async () => {
    expect(await search(app.admin, 'contract nunez')).toMatchObject([
      { resource: 'contracts', hits: [{ id: contract.id }] },
    ]);
  });

  test('puts a name before a mention, and points at the list where there are more', async () => {
    for (const name of ['A', 'B', 'C', 'D', 'Vigo Teatro', 'Vigo'])
      await app.admin.create('contacts', { name, city: 'Vigo' });
    const [{ hits, moreWith }] = await search(app.admin, 'Vigo');
    expect([hits.map(({ label }) => label), moreWith]).toEqual([['Vigo', 'Vigo Teatro', 'A', 'B'], 'vigo']);
  });

  test('names recent records in the order asked, less those that are gone or out of reach', async () => {
    const url = `/api/search/names?records=contracts:${contract.id},news:9999,unknown:1,contacts:${contact.id}`;
    expect((await app.admin.read(url)).map(({ label }) => label)).toEqual([contract.label, contact.name]);
    expect(await app.user2.read(url)).toEqual([]);
  });

  test.each([
    'search',
    'search?q=a',
    'search?q=a%00b',
    `search?q=${'a'.repeat(201)}`,
    'search?q=ab&q=cd',
    'search/names?records=news:0',
  ])('refuses malformed query %#', async (url) =>
    expect((await app.admin.get(`/api/${url}`)).body.errorCode).toBe('validation_failed'),
  );
});
