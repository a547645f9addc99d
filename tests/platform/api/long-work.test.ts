import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadActor } from '@modules/accounts/server';
import { bookings } from '@modules/bookings';
import { contacts } from '@modules/contacts';
import { invoices } from '@modules/invoices';
import { projects } from '@modules/projects';
import { users } from '@modules/users';
import { actingAs, inLongTransaction, inTransaction } from '@platform/server/context';
import { refreshOutdatedLabels, repeatRenames } from '@platform/server/crud/follow-rename';
import { create, remove, runAction, update } from '@platform/server/crud/operations';
import { insertRow } from '@platform/server/crud/write-rows';
import { PASSWORD, useApp } from '@support/app';
import { faultsOf } from '@support/check';
import { ENGINE } from '@support/database';
import { dump } from '@support/dump';
import { importInto } from '@support/spreadsheets';

const app = useApp();

const asAdmin = async () => actingAs(app.ctx(), await loadActor(app.ctx(), app.admin.id));
const names = async (path: string) => (await app.admin.read(path)).map(({ name }) => name);

/** Resolves once `work` is done, with its transaction still open, and with the two ways to end it. */
async function leaveOpen(work) {
  let end;
  let ended;
  const outer = await asAdmin();
  await new Promise((done, failed) => {
    ended = inLongTransaction(outer, async (ctx) => {
      await work(ctx);
      await new Promise((commit, fail) => done((end = { commit, fail })));
    });
    ended.catch(failed);
  });
  // Or a test that fails would leave the next ones waiting.
  onTestFinished(() => end.commit());
  return {
    commit: () => (end.commit(), ended),
    fail: () => (end.fail(new Error('Stopped')), expect(ended).rejects.toThrow('Stopped')),
  };
}

describe('while a long transaction is open', () => {
  test('others log in and write, and see none of it until it commits', async () => {
    const changed = await app.admin.create('contacts', { name: 'Aberta vella', city: 'Lugo' });
    const long = await leaveOpen(async (ctx) => {
      await create(ctx, contacts, { name: 'Aberta nova' });
      await update(ctx, contacts, changed.id, { city: 'Vigo' });
      await update(ctx, contacts, changed.id, { name: 'Aberta cambiada' });
    });

    expect((await app.guest.post('/auth/sessions/login', { user: 'user', password: PASSWORD })).status).toBe(
      200,
    );
    await app.editor.create('contacts', { name: 'Aberta allea' });
    expect(await names('/api/contacts?q=aberta')).toEqual(['Aberta allea', 'Aberta vella']);
    expect(await names('/api/contacts?q=vella')).toEqual(['Aberta vella']);
    expect(await names('/api/contacts?q=cambiada')).toEqual([]);
    expect((await app.admin.read('/api/contacts/totals')).count).toBe(2);
    expect(await app.admin.read(`/api/contacts/${changed.id}`)).toEqual(changed);
    expect(await app.admin.read(`/api/contacts/${changed.id}/history`)).toHaveLength(1);

    await long.commit();
    expect(await names('/api/contacts?q=aberta')).toEqual(['Aberta allea', 'Aberta cambiada', 'Aberta nova']);
    expect(await app.admin.read(`/api/contacts/${changed.id}/history`)).toHaveLength(3);
  });

  test('a record that it has changed can be used, but not changed or deleted', async () => {
    const { id } = await app.admin.create('contacts', { name: 'Disputada' });
    const long = await leaveOpen((ctx) => update(ctx, contacts, id, { city: 'Vigo' }));
    const lines = [{ description: 'Actuación', unitPriceCents: 100_00 }];
    const draft = await app.editor.create('invoices', { producerId: id, concept: 'Concerto', lines });
    await app.admin.delete(`/api/invoices/${draft.id}`);
    expect((await app.editor.patch(`/api/contacts/${id}`, { city: 'Lugo' })).status).toBe(409);
    expect((await app.admin.delete(`/api/contacts/${id}`)).body.errorCode).toBe('concurrent_change');
    await long.fail();
    expect(await app.editor.update('contacts', id, { city: 'Lugo' })).toMatchObject({
      city: 'Lugo',
      version: 2,
    });
  });

  test('a failure undoes every kind of change, and keeps what others wrote meanwhile', async () => {
    const { invoice } = await furnishInvoices();
    const members = (...people) => people.map(({ id }) => ({ userId: id, share: 1.25 }));
    const kept = await app.admin.create('projects', { name: 'Trío', members: members(app.user, app.user2) });
    const doomed = await app.admin.create('projects', { name: 'Dúo', members: members(app.user) });
    const before = await dump(app.env);
    const long = await leaveOpen(async (ctx) => {
      await update(ctx, projects, kept.id, { name: 'Solo', members: members(app.editor) });
      await remove(ctx, projects, doomed.id);
      await runAction(ctx, invoices, (await create(ctx, invoices, invoice)).id, 'issue');
    });
    const other = await app.editor.create('contacts', { name: 'Mentres' });
    expect(await app.admin.read('/api/projects')).toEqual([doomed, kept]);
    expect(await app.admin.read('/api/ledger/balances')).toEqual([]);
    await long.fail();

    const after = await dump(app.env);
    expect(after.audit.length).toBe(before.audit.length + 1);
    expect(after.contacts.filter(({ id }) => id !== other.id)).toEqual(before.contacts);
    expect({ ...after, audit: [], contacts: [] }).toEqual({ ...before, audit: [], contacts: [] });
    // The triggers that guard an issued invoice stand again.
    const { id } = await app.admin.act('invoices', (await app.admin.create('invoices', invoice)).id, 'issue');
    await expect(app.services.db.deleteFrom('invoices').where('id', '=', id).execute()).rejects.toThrow();
  });

  test('`tramoia check` sees none of it', async () => {
    const { invoice } = await furnishInvoices();
    const { id } = await app.admin.act('invoices', (await app.admin.create('invoices', invoice)).id, 'issue');
    // Halfway through a document, as any slice may end.
    const long = await leaveOpen(async (ctx) => {
      await create(ctx, invoices, invoice);
      await ctx.db.deleteFrom('journal').where('sourceId', '=', id).where('position', '=', 0).execute();
    });
    await app.editor.create('contacts', { name: 'Remata o treito' });
    expect(await faultsOf(app.env, app.services.clock)).toEqual({});
    await long.fail();
  });

  test('the books cannot be locked, a month closed or a person anonymised behind its back', async () => {
    const leaver = await app.addAccount();
    await app.admin.act('users', leaver.id, 'disable');
    const attempt = async () =>
      [
        await app.admin.patch('/api/settings/ledger', { lockedUntil: '2025-12-31' }),
        await app.admin.post('/api/pay-months/2025-12/close'),
        await app.admin.post(`/api/users/${leaver.id}/anonymise`),
      ].map(({ status, body }) => body.errorCode ?? status);
    const long = await leaveOpen((ctx) => create(ctx, contacts, { name: 'Sen rematar' }));
    expect(await attempt()).toEqual(Array(3).fill('concurrent_change'));
    await app.admin.configure('ledger', { exportDigits: 9 });
    await long.commit();
    expect(await attempt()).toEqual([200, 200, 200]);
  });

  test('a rename reaches the rows that it has added', async () => {
    const venue = await app.admin.create('contacts', { name: 'Sala Antiga' });
    const project = await app.admin.create('projects', { name: 'Rolda', members: [{ userId: app.user.id }] });
    const booking = { date: '2026-11-07', projectId: project.id, venueId: venue.id };
    const long = await leaveOpen((ctx) => create(ctx, bookings, booking));
    await app.editor.update('contacts', venue.id, { name: 'Sala Moderna' });
    await repeatRenames(app.ctx());
    await long.commit();
    await repeatRenames(app.ctx());
    expect(await app.admin.read(`/api/bookings?projectId=${project.id}`)).toMatchObject([
      { label: 'Rolda · 07/11/2026 · Sala Moderna' },
    ]);
  });

  test('someone whose email it has changed still logs in', async () => {
    const long = await leaveOpen((ctx) => update(ctx, users, app.user.id, { email: 'outro@example.org' }));
    const login = await app.guest.post('/auth/sessions/login', { user: 'user', password: PASSWORD });
    expect(login.status).toBe(200);
    await long.fail();
  });

  test('an import waits its turn, and then knows its rows', async () => {
    const long = await leaveOpen((ctx) => create(ctx, contacts, { name: 'Na cola' }));
    const waiting = importInto(app.editor, 'contacts', 'name\nNa cola');
    await sleep(100);
    await long.commit();
    expect((await waiting).body).toMatchObject({ created: 0, duplicates: 1 });
  });
});

async function furnishInvoices() {
  const address = { address: 'Rúa Nova 1', postalCode: '27001', city: 'Lugo' };
  await app.admin.configure('organisation', { name: 'Bambalina S. Coop.', taxId: 'B12345674', ...address });
  const { id } = await app.admin.create('contacts', {
    name: 'Festas do Val',
    taxId: '12345678Z',
    ...address,
  });
  const lines = [{ description: 'Actuación', unitPriceCents: 100_00 }];
  return { invoice: { producerId: id, concept: 'Concerto', lines } };
}

describe('a rename that reaches many rows', () => {
  const COUNT = 210;
  const count = async (resource: string, q: string) =>
    (await app.admin.read(`/api/${resource}/totals?q=${q}`)).count;

  test('has reached all of them, and the rows that point at those, when it is answered', async () => {
    const venue = await app.admin.create('contacts', { name: 'Teatro Vello' });
    const project = await app.admin.create('projects', { name: 'Xira', members: [{ userId: app.user.id }] });
    let booking;
    await inTransaction(app.ctx(), async (ctx) => {
      for (let index = 0; index < COUNT; index += 1)
        booking = await insertRow(ctx, bookings, {
          date: '2026-11-07',
          projectId: project.id,
          venueId: venue.id,
        });
    });
    const contract = { professionalId: app.user.id, startDate: '2026-11-07', contractType: 'artistic' };
    await app.admin.create('contracts', { ...contract, bookingId: booking.id });

    await app.admin.update('contacts', venue.id, { name: 'Teatro Flamante' });
    expect([await count('bookings', 'vello'), await count('bookings', 'flamante')]).toEqual([0, COUNT]);
    expect([await count('contracts', 'vello'), await count('contracts', 'flamante')]).toEqual([0, 1]);
    expect((await app.admin.read(`/api/bookings/${booking.id}`)).label).toBe(
      'Xira · 07/11/2026 · Teatro Flamante',
    );
  });

  test('is finished by a job if its request dies after the commit', async () => {
    const [venue] = await app.admin.read('/api/contacts?q=flamante');
    const admin = await asAdmin();
    // Not opened by `inTransaction`, so nothing follows the commit.
    await admin.db
      .transaction()
      .execute((db) => update({ ...admin, db }, contacts, venue.id, { name: 'Teatro Derradeiro' }));
    expect(await count('bookings', 'derradeiro')).toBe(0);
    await refreshOutdatedLabels(app.ctx());
    expect([await count('bookings', 'derradeiro'), await count('contracts', 'derradeiro')]).toEqual([
      COUNT,
      1,
    ]);
  });
});

test('transactions that lock two rows in opposite orders both succeed', async () => {
  const [a, b] = [
    await app.admin.create('contacts', { name: 'A' }),
    await app.admin.create('contacts', { name: 'B' }),
  ];
  let arrived = 0;
  const crossing = (first, second) =>
    inTransaction(app.ctx(), async ({ db }) => {
      await db.updateTable('contacts').set({ phone: '1' }).where('id', '=', first.id).execute();
      // SQLite never lets the two overlap.
      for (arrived += 1; ENGINE === 'postgres' && arrived < 2;) await sleep(5);
      await db.updateTable('contacts').set({ phone: '2' }).where('id', '=', second.id).execute();
    });
  await Promise.all([crossing(a, b), crossing(b, a)]);
  expect(arrived).toBe(ENGINE === 'postgres' ? 3 : 2);
});
