import { describe, expect, test } from 'vitest';
import { deliverMail } from '@platform/server/mail/deliver-mail';
import { useApp } from '@support/app';
import { startSmtp, tokenIn } from '@support/smtp';

const app = useApp();
const audit = (query: string) => app.admin.read(`/api/admin/audit?${query}`);

test.each([
  ['get', '/api/admin/audit'],
  ['get', '/api/admin/audit/kinds'],
  ['get', '/api/admin/outbox'],
  ['post', '/api/admin/outbox/test'],
])('%s %s is for admins', async (method, path) => {
  const statuses = [];
  for (const who of [app.guest, app.user, app.partner, app.editor, app.superadmin])
    statuses.push((await who[method](path)).status);
  expect(statuses).toEqual([401, 403, 403, 403, 200]);
});

describe('the audit log', () => {
  test('is searched without accents, filtered and paged, newest first', async () => {
    const { id } = await app.editor.create('contacts', { name: 'Uxía Núñez' });
    await app.admin.update('contacts', id, { city: 'Lugo', ownerId: app.user.id });
    await app.admin.delete(`/api/contacts/${id}`);
    const actions = async (query: string) => (await audit(query)).entries.map(({ action }) => action);

    expect(await actions('q=NUNEZ+uxia')).toEqual(['delete', 'update', 'create']);
    expect(await actions('q=uxia+editor')).toEqual(['create']);
    expect(await actions('q=%25')).toEqual([]);
    expect(await actions(`resource=contacts&actorId=${app.admin.id}`)).toEqual(['delete', 'update']);
    expect(await audit('q=uxia&size=2&page=2')).toMatchObject({ total: 3, entries: [{ action: 'create' }] });
    expect((await audit('q=uxia&action=update')).entries).toMatchObject([
      {
        actorName: 'admin',
        recordLabel: 'Uxía Núñez',
        changes: { city: [null, 'Lugo'], ownerId: [expect.anything(), 'user'] },
      },
    ]);
    expect(await app.admin.read('/api/admin/audit/kinds')).toContainEqual({
      resource: 'contacts',
      action: 'delete',
    });
  });

  test('holds no health values', async () => {
    const { id } = await app.admin.create('health-monitoring', {
      userId: app.user.id,
      offeredOn: '2026-09-01',
    });
    await app.admin.update('health-monitoring', id, {
      examOn: '2026-09-02',
      conclusion: 'unfit',
      adaptations: 'Stairs',
    });
    const log = await audit('resource=health-monitoring');
    expect(log.entries.map(({ action }) => action)).toEqual(['read', 'update', 'read', 'create']);
    expect(JSON.stringify(log)).not.toMatch(/unfit|Stairs/);
  });

  test.each([
    ['from=2026-02-30', { from: 'invalid_date' }],
    ['size=501', { size: 'too_large' }],
    ['body=x', { body: 'unknown_field' }],
    ['q=%00', { q: 'invalid_characters' }],
  ])('refuses %s', async (query, errors) => {
    expect((await app.admin.get(`/api/admin/audit?${query}`)).body.errors).toEqual(errors);
  });

  test('counts days in the organisation’s time zone, even the one with 25 hours', async () => {
    for (const at of ['10-24T21:59', '10-24T22:00', '10-25T22:59', '10-25T23:00']) {
      app.setNow(`2026-${at}:00Z`);
      await app.admin.create('projects', { name: at });
    }
    const { entries } = await audit('from=2026-10-25&until=2026-10-25');
    expect(entries.map(({ recordLabel }) => recordLabel)).toEqual(['10-25T22:59', '10-24T22:00']);
  });
});

describe('the outbox', () => {
  test('lists a waiting invitation without its link', async () => {
    await app.admin.create('users', { name: 'Invited', email: 'invited@example.org' });
    const outbox = await app.admin.read('/api/admin/outbox?q=INVITED&status=pending');
    expect(outbox).toMatchObject({
      total: 1,
      delivery: 'smtp',
      entries: [{ recipient: 'invited@example.org' }],
    });
    const [mail] = await app.mailTo('invited@example.org');
    expect(JSON.stringify(outbox)).not.toContain(tokenIn(mail));
    expect(outbox.entries[0]).not.toHaveProperty('body');
  });

  test('a test message reaches whoever asked, ten times an hour at most', async () => {
    const admin = await app.addAccount({ role: 'admin', language: 'gb' });
    await admin.post('/api/admin/outbox/test', { recipient: 'other@example.org' });
    expect(await app.mailTo(admin.email)).toMatchObject([{ subject: 'Test message' }]);
    expect((await admin.read(`/api/admin/outbox?q=${admin.email}`)).entries).toMatchObject([
      { status: 'sent' },
    ]);
    const statuses = [];
    for (let count = 0; count < 10; count++)
      statuses.push((await admin.post('/api/admin/outbox/test')).status);
    expect(statuses).toEqual([...Array(9).fill(200), 429]);
    await app.services.db.deleteFrom('outbox').execute();
  });

  test('shows why a mail was refused', async () => {
    const refusal = Object.assign(new Error('No such mailbox'), { responseCode: 550 });
    const smtp = await startSmtp(0, { onRcptTo: (_, __, done) => done(refusal) });
    await app.admin.post('/api/admin/outbox/test');
    await deliverMail({ ...app.ctx(), config: { ...app.services.config, smtpUrl: smtp.url } });
    await smtp.close();
    expect((await app.admin.read('/api/admin/outbox?status=failed')).entries).toMatchObject([
      { recipient: app.admin.email, attempts: 1, lastError: expect.stringContaining('No such mailbox') },
    ]);
  });
});
