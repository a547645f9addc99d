import { unzipSync } from 'fflate';
import { downloaded, expect, follow, openAs, popup, test } from '@support/browser/fixtures';

test('an admin approves an account, finds that in the audit log and tests the mail', async ({
  page,
  demo,
}) => {
  const applicant = {
    name: 'Xián Lóngora',
    email: 'xian@example.org',
    password: 'a quiet stage door',
    acceptTerms: true,
  };
  await (
    await demo.as('admin')
  )('POST', '/auth/sessions/sign_up', applicant);

  await openAs(page, demo, 'superadmin', '/gb/admin/approvals');
  const line = page.getByRole('listitem').filter({ hasText: applicant.email });
  await line.getByRole('button', { name: 'Approve' }).click();
  await expect(line).toHaveCount(0);
  const registration = page.getByRole('switch', { name: 'Anyone may register' });
  await registration.click();
  await expect(popup(page)).toContainText('Registration is closed');
  await registration.click();
  await expect(popup(page)).toContainText('Registration is open');

  await follow(page.getByRole('link', { name: 'Audit log' }));
  await page.getByRole('searchbox').fill('longora carme');
  await expect(page.getByRole('list', { name: 'Audit log' }).locator('> li')).toHaveText([
    /Carme Ledo Varela.*Approve.*Users.*Xián Lóngora.*Status: .+ → Active/,
  ]);

  await follow(page.getByRole('link', { name: 'Mail', exact: true }));
  await page.getByRole('button', { name: 'Send me a test' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Test message' })).toContainText('Sent', {
    timeout: 15_000,
  });
  expect(demo.smtp.to('superadmin@example.org').map(({ subject }) => subject)).toContain('Test message');
});

test('a member ends a forgotten session and downloads their data', async ({ page, demo }) => {
  const forgotten = await demo.as('xoan');
  await openAs(page, demo, 'xoan', '/gb/settings');
  await page
    .getByRole('button', { name: /^Sign out:/ })
    .first()
    .click();
  await expect(popup(page)).toContainText('Session ended');
  const headers = { authorization: `Bearer ${forgotten.token}` };
  expect((await fetch(`${demo.url}/api/profile`, { headers })).status).toBe(401);

  const zip = await downloaded(page, () => page.getByRole('button', { name: 'Download my data' }).click());
  expect(Object.keys(unzipSync(zip.content))).toEqual(
    expect.arrayContaining(['README.txt', 'profile.json', 'contracts.json', 'ppe.json', 'academy.json']),
  );
});
