import { expect, test } from 'vitest';
import { sendDueReminders } from '@modules/collecting/server/reminders';
import { useFreshBooks } from '@support/books';
import { issueInvoice, line } from '@support/office';

const { app, books } = useFreshBooks();

test('reminders go in steps, wait for a promised date and stop on payment', async () => {
  await app.admin.update('contacts', books.customer.id, { email: 'debtor@example.org' });
  const steps = [
    { daysOverdue: 5 },
    { daysOverdue: 20, wording: '{customer}: {amount}!' },
    { daysOverdue: 40 },
  ];
  await app.admin.configure('reminders', { steps, language: 'gb' });
  const { id } = await issueInvoice(app, books.customer, [line(1000_00)], { dueDate: '2026-10-10' });
  async function mailedBy(day: string) {
    app.setNow(`${day}T10:00:00Z`);
    await sendDueReminders(app.ctx());
    return (await app.mailTo('debtor@example.org')).length;
  }
  expect(await mailedBy('2026-10-15')).toBe(0);
  expect(await app.editor.read('/api/invoices?view=to_remind')).toHaveLength(1);
  await app.admin.configure('reminders', { isAutomatic: true });
  expect([await mailedBy('2026-10-15'), await mailedBy('2026-10-29')]).toEqual([1, 1]);
  await app.editor.act('invoices', id, 'promise', { promisedOn: '2026-11-05' });
  expect([await mailedBy('2026-11-05'), await mailedBy('2026-11-06')]).toEqual([1, 2]);
  expect((await app.mailTo('debtor@example.org'))[1].text).toContain('Muíño Producións, S.L.: €1,210.00!');
  expect(await app.editor.read('/api/invoices/debtors')).toMatchObject([{ byAge: { overdue_30: 1210_00 } }]);
  expect((await app.user.get('/api/invoices/debtors')).status).toBe(403);
  await app.admin.act('invoices', id, 'payments', { date: '2026-11-06', amountCents: 1210_00 });
  expect(await mailedBy('2026-12-01')).toBe(2);
});
