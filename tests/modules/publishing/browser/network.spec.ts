import { unzipSync } from 'fflate';
import { downloaded, expect, follow, openAs, PHONE, pick, popup, test } from '@support/browser/fixtures';
import { pdfText } from '@support/files';

const NETWORK = '/gb/modules/network';

const button = (scope, name: string) => scope.getByRole('button', { name, exact: true });

test('a member joins a challenge from a phone, submits, and finds it under their own', async ({
  page,
  demo,
}) => {
  await page.setViewportSize(PHONE);
  await openAs(page, demo, 'xoan', `${NETWORK}/challenges`);
  await follow(page.getByRole('link', { name: /Unha peza de dez minutos/ }));
  await expect(page.getByRole('main')).not.toContainText('Martín');
  await button(page, 'Join').click();
  await button(page, 'Submit my work').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Submit my work').click();
  await expect(dialog).toContainText('Add a text, a link or a file');
  await dialog.getByLabel('Submission').fill('Sombras con <b>lanternas</b>');
  await dialog.getByRole('button', { name: 'Submit my work' }).click();
  await expect(page.locator('.entries > li')).toHaveText([/Xoán.*Submitted.*Sombras con <b>lanternas<\/b>/]);

  await page.getByRole('button', { name: /^Menu of/ }).click();
  await page.getByRole('menuitem', { name: 'My challenges' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My challenges');
  await expect(page.locator('.record-card h2')).toHaveText([/Unha peza de dez minutos/]);
});

test('a member applies for a job, and accepting them drafts the contract', async ({ page, demo }) => {
  await openAs(page, demo, 'noa', `${NETWORK}/employment`);
  await follow(page.getByRole('link', { name: 'Percusionista de substitución' }));
  await button(page, 'Apply').click();
  await page.getByLabel('Message').fill('Toco pandeireta');
  await button(page.getByRole('dialog'), 'Apply').click();
  await expect(button(page, 'Withdraw my application')).toBeVisible();
  await expect(button(page, 'Apply')).toHaveCount(0);

  await openAs(page, demo, 'editor', new URL(page.url()).pathname);
  const application = page.getByRole('listitem').filter({ hasText: 'Toco pandeireta' });
  await button(application, 'Accept').click();
  await button(page.getByRole('dialog'), 'Accept').click();
  await follow(application.getByRole('link', { name: /Noa Peña/ }));
  await expect(page.getByRole('main')).toContainText(/Draft.*Percusionista de substitución.*€240\.00/);
});

test('a rule that changes while it is being read is shown again before it is acknowledged', async ({
  page,
  demo,
}) => {
  const office = await demo.as('editor');
  const { id } = await office('POST', '/api/regulations', {
    title: 'Chaves',
    internal: true,
    summary: 'Old words',
  });
  await office('POST', `/api/regulations/${id}/publish`, {});
  await openAs(page, demo, 'user', `${NETWORK}/regulations/${id}`);
  await office('PATCH', `/api/regulations/${id}`, { summary: '**New** <i>words</i>' });
  await button(page, 'I have read it').click();
  await expect(page.locator('.markdown')).toHaveText('New <i>words</i>');
  await button(page, 'I have read it').click();
  await expect(popup(page)).toContainText('Acknowledged');
  await expect(button(page, 'I have read it')).toHaveCount(0);
});

test('the gallery shows previews, and gives the press kit and the dossier', async ({ page, demo }) => {
  await openAs(page, demo, 'editor', '/gb/modules/promotion/material');
  const photo = page.getByRole('listitem').filter({ hasText: 'Estrea no Principal' }).locator('img');
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBe(640);
  await button(page, 'Press kit').click();
  await pick(page.getByRole('dialog').getByLabel('Project'), 'Farol');
  const kit = await downloaded(page, () => button(page.getByRole('dialog'), 'Download').click());
  expect(Object.keys(unzipSync(kit.content))).toContain('Photo/Estrea no Principal.png');

  await openAs(page, demo, 'user', '/gb/modules/promotion/clipping?medium=press');
  const dossier = await pdfText(
    (await downloaded(page, () => button(page, 'Press dossier').click())).content,
  );
  expect(dossier).toMatch(/Lúa de Xeada 1 mention.*esgota as entradas/);
});
