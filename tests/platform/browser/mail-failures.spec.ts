import { expect, follow, openAs, test } from '@support/browser/fixtures';

test('a route sheet whose mail is refused says so, and is a task until it is dismissed', async ({
  page,
  demo,
}) => {
  const admin = await demo.as('admin');
  const person = await admin('POST', '/api/users', { name: 'Nobody', email: 'nobody@refused.example.org' });
  const sheet = await admin('POST', '/api/routesheets', {
    title: 'Xira sen correo',
    date: '2099-01-01',
    crew: [{ userId: person.id }],
    stops: [{ time: '20:00', activity: 'Concerto' }],
  });
  await admin('POST', `/api/routesheets/${sheet.id}/publish`, {});
  await openAs(page, demo, 'editor', `/gb/modules/production/routesheets/${sheet.id}`);
  await expect(page.getByText('Mail to nobody@refused.example.org failed')).toBeVisible({ timeout: 15_000 });

  await openAs(page, demo, 'editor', '/gb/homepage');
  await follow(page.getByRole('link', { name: '1 mail could not be sent' }));
  await expect(page.getByRole('link', { name: /Xira sen correo/ })).toBeVisible();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(page.getByText('No mail needs attention.')).toBeVisible();
});
