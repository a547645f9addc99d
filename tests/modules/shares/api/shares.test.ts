import { expect, test } from 'vitest';
import { pathOf, useStage } from '@support/jobs';
import { issueInvoice, line } from '@support/office';

const { app, stage } = useStage();
const open = ({ url }, end = '') => app.guest.get(pathOf(url) + end);

test('each kind shows its one thing, and the office sees that it was opened', async () => {
  const { booking, sheet, invoice } = await stage.confirmed();
  await app.editor.create('material', {
    projectId: stage.project.id,
    title: 'Bio <i>',
    materialType: 'biography',
    text: 'Hola',
  });
  expect((await app.editor.post('/api/shares', { kind: 'invoice', invoiceId: invoice.id })).status).toBe(409);
  await app.admin.act('invoices', invoice.id, 'issue');
  await app.editor.act('routesheets', sheet.id, 'publish');
  for (const [target, shown, type] of [
    [{ kind: 'press_kit', projectId: stage.project.id }, 'Bio &#60;i&#62;', 'application/zip'],
    [{ kind: 'safety_pack', bookingId: booking.id }, 'Sala Nova', 'application/pdf'],
    [{ kind: 'route_sheet', routesheetId: sheet.id }, '21:00', 'application/pdf'],
    [{ kind: 'invoice', invoiceId: invoice.id }, 'F2026-0001', 'application/pdf'],
  ]) {
    const share = await app.editor.create('shares', target);
    expect(String((await open(share)).bytes)).toContain(shown);
    expect((await open(share, '/file')).headers['content-type']).toBe(type);
    expect(await app.editor.read(`/api/shares?${new URLSearchParams(target)}`)).toMatchObject([{ opens: 2 }]);
    expect((await app.partner.post('/api/shares', target)).status).toBe(403);
    expect((await app.user2.post('/api/shares', target)).status).toBe(404);
    expect((await app.user.post('/api/shares', target)).status).toBe(target.kind === 'press_kit' ? 201 : 403);
  }

  const video = { title: 'Live', materialType: 'video_link', link: 'https://example.org/live' };
  await app.editor.create('material', { projectId: stage.project.id, ...video });
  for (const [target, shown] of [
    [{ kind: 'press_kit', projectId: stage.project.id }, 'href="https://example.org/live"'],
    [{ kind: 'route_sheet', routesheetId: sheet.id }, 'Sala Nova · '],
  ])
    expect(String((await open(await app.editor.create('shares', target))).bytes)).toContain(shown);
});

test("an invoice's page says what is left to pay, and where", async () => {
  await app.admin.configure('billing', { iban: 'ES9121000418450200051332' });
  const bill = await issueInvoice(app, stage.producer, [line(100_00)]);
  const link = await app.editor.create('shares', { kind: 'invoice', invoiceId: bill.id, language: 'gb' });
  const pay = (amountCents) =>
    app.admin.act('invoices', bill.id, 'payments', { date: bill.date, amountCents });
  await pay(21_00);
  expect(String((await open(link)).bytes)).toMatch(/Outstanding: €100.00, due on .*ES91 2100 0418/s);
  await pay(100_00);
  expect(String((await open(link)).bytes)).toMatch(/Nothing is outstanding(?!.*ES91)/s);
});

test('a withdrawn, an expired and an unknown link say the same, and visits are throttled', async () => {
  const make = (account, days = 30) =>
    account.create('shares', { kind: 'press_kit', projectId: stage.project.id, days });
  const leaver = await app.addAccount({ role: 'editor' });
  const [withdrawn, expired, orphaned] = [
    await make(app.editor),
    await make(app.editor, 1),
    await make(leaver),
  ];
  expect((await app.user.delete(`/api/shares/${withdrawn.id}`)).status).toBe(403);
  await app.editor.delete(`/api/shares/${withdrawn.id}`);
  await app.admin.act('users', leaver.id, 'disable');
  app.advance(25 * 3_600_000);
  const unknown = await app.guest.get('/public/nothing');
  for (const share of [withdrawn, expired, orphaned])
    expect(await open(share)).toMatchObject({ status: 404, bytes: unknown.bytes });
  for (let visit = 0; visit < 56; visit++) await app.guest.get('/public/nothing');
  expect((await app.guest.get('/public/nothing')).status).toBe(429);
});
