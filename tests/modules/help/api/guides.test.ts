import { expect, test } from 'vitest';
import { useApp } from '@support/app';

const app = useApp();
const names = (guides) => guides.map(({ name }) => name);
const search = async (account, q: string) =>
  (await account.read(`/api/search/pages?q=${encodeURIComponent(q)}`)).flatMap(({ pages }) => pages);

test('a guide comes in the language of the account, and only to its roles', async () => {
  const admin = await app.addAccount({ role: 'admin', language: 'es-ga' });
  const member = await app.addAccount({ role: 'user' });
  expect(await admin.read('/api/guides/close-the-month')).toMatchObject({
    title: 'Pechar o mes',
    summary: 'Aproba, axusta e paga o mes, e dálle a cada persoa a súa nómina.',
    body: expect.stringMatching(/^Abre \[a páxina do mes\]/),
  });
  expect((await admin.read('/api/guides/switch-on-verifactu')).title).toBe('Activar VERI*FACTU');
  expect(names(await member.read('/api/guides'))).not.toContain('close-the-month');
  expect((await member.get('/api/guides/close-the-month')).status).toBe(404);
  expect((await admin.get('/api/guides/constructor')).status).toBe(404);
  expect((await app.withToken('none').get('/api/guides')).status).toBe(401);
});

test("a record's pages have the guides of its list, and a page under the list has its own", async () => {
  const editor = await app.addAccount({ role: 'editor' });
  const about = async (path: string) => names(await editor.read(`/api/guides?path=${path}`));
  for (const page of ['', '/', '/create', '/7', '/7/edit'])
    expect(await about(`/projects/bookings${page}`)).toEqual([
      'confirm-a-booking',
      'replace-a-musician',
      'change-a-booking',
    ]);
  expect(await about('/projects/bookings/board')).toEqual(['work-through-the-week']);
  expect(await about('/nowhere')).toEqual([]);
});

test("a link to another role's guide is plain text", async () => {
  const editor = await app.addAccount({ role: 'editor', language: 'gb' });
  const { body } = await editor.read('/api/guides/settle-a-booking');
  expect(body).toContain('6. Pay them.');
  expect(body).toContain('[trips](/help/approve-trips)');
});

test('the palette finds a guide by its title first, then by its words, and never by a link', async () => {
  const admin = await app.addAccount({ role: 'admin', language: 'es' });
  const member = await app.addAccount({ role: 'user', language: 'es' });
  expect((await search(admin, 'MUSICO sustitu'))[0]).toEqual({
    label: 'Sustituir a un músico',
    path: '/help/replace-a-musician',
  });
  expect((await search(admin, 'cerrar mes'))[0].label).toBe('Cerrar el mes');
  expect((await search(admin, 'lluvia'))[0].label).toBe('Cancelar un bolo');
  expect(await search(admin, 'de')).toHaveLength(4);
  expect(await search(member, 'lluvia')).toEqual([]);
  for (const q of ['modules', '**', 'zzzz']) expect(await admin.read(`/api/search/pages?q=${q}`)).toEqual([]);
});
