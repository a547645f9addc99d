import {
  DEMO_PASSWORD,
  downloaded,
  expect,
  open,
  openAs,
  popup,
  startInstallation,
  test,
} from '@support/browser/fixtures';
import { clientOf } from '@support/client';
import { emptyStorage } from '@support/database';
import { picture, tinyPdf } from '@support/files';
import { freePort, startServer } from '@support/program';

test('an admin sees the last backup and makes another', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/admin/backups');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(popup(page)).toContainText('Backup made');
  await expect(page.getByText(/^Last backup: \d\d\/\d\d\/\d{4}/)).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText('On request');
  await expect(page.getByRole('row', { name: /Daily/ })).toBeVisible();
});

test('a script written into a page does not run', async ({ page, demo }) => {
  await open(page, `${demo.url}/gb/login`);
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  await expect.poll(() => page.faults.length).toBe(1);
  expect(page.faults.pop()).toContain("script-src 'self'");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('the same build works against an API on another host, pictures and downloads included', async ({
  page,
}) => {
  const PORT = String(await freePort());
  const pagesUrl = `http://127.0.0.1:${PORT}`;
  const api = await startInstallation('demo', { CORS_ORIGINS: pagesUrl });
  const apiUrl = `http://localhost:${api.server.port}`;
  // Its own database stays empty, so whatever it shows came from the other.
  const storage = await emptyStorage('sqlite');
  const pages = await startServer({ ...storage.env, PORT, API_BASE_URL: apiUrl });
  try {
    const admin = await api.as('admin');
    const upload = async (name, content) =>
      (await clientOf(api.url, admin.token).upload(name, content)).body.id;
    const { id } = await admin('GET', '/api/profile');
    await admin('PUT', `/api/profile/${id}`, { pictureId: await upload('me.png', await picture()) });
    const contract = await admin('POST', '/api/contracts', {
      professionalId: id,
      startDate: '2026-11-01',
      contractType: 'artistic',
      jobCategory: 'Rexedora remota',
      signedCopyId: await upload('signed.pdf', tinyPdf()),
    });
    const calledHosts = new Set();
    page.on(
      'request',
      (request) => /\/(api|auth)\//.test(request.url()) && calledHosts.add(new URL(request.url()).origin),
    );

    await open(page, `${pagesUrl}/gb/login`);
    await page.getByLabel(/user name/i).fill('admin');
    await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
    await page.keyboard.press('Enter');
    await page.waitForURL(/homepage/);

    const rendered = await open(page, `${pagesUrl}/gb/modules/bills/contracts/${contract.id}`);
    expect(await rendered.text()).toContain('Rexedora remota');
    await expect
      .poll(() =>
        page
          .locator('img[src^="blob:"]')
          .first()
          .evaluate((image) => image.naturalWidth),
      )
      .toBeGreaterThan(0);
    const file = await downloaded(page, () =>
      page
        .getByRole('button', { name: /download/i })
        .first()
        .click(),
    );
    expect(file).toEqual({ name: 'signed.pdf', content: tinyPdf() });

    await open(page, `${pagesUrl}/gb/modules/production/contacts/create`);
    await page.getByLabel('Name', { exact: true }).fill('Sala Remota');
    await page.keyboard.press('Enter');
    await page.waitForURL(/contacts\/\d+$/);
    expect(await admin('GET', '/api/contacts?q=sala remota')).toHaveLength(1);
    expect([...calledHosts]).toEqual([apiUrl]);
  } finally {
    await pages.stop();
    await Promise.all([api.close(), storage.remove()]);
  }
});
