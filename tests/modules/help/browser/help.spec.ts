import { expect, openAs, PHONE, test } from '@support/browser/fixtures';
import { expectUsable } from '@support/browser/page-checks';

test('a member on a phone reads a guide over a half-filled form, and follows its link', async ({
  page,
  demo,
}) => {
  await page.setViewportSize(PHONE);
  await openAs(page, demo, 'user', '/es-ga/modules/production/trips/create');
  await page.getByLabel('Destino').fill('Lugo');
  await page.getByRole('button', { name: 'Axuda' }).click();
  const help = page.getByRole('dialog', { name: 'Axuda' });
  await expect(help.getByRole('heading', { name: 'Un desprazamento' })).toBeVisible();
  await expectUsable(page, 'the help drawer');

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Axuda' })).toBeFocused();
  await expect(page.getByLabel('Destino')).toHaveValue('Lugo');

  await page.getByRole('button', { name: 'Axuda' }).click();
  await help.getByRole('link', { name: 'un gasto novo' }).click();
  await page.getByRole('button', { name: 'Saír sen gardar' }).click();
  await expect(page).toHaveURL(/\/es-ga\/modules\/bills\/purchases\/create$/);
  await expect(help).toBeHidden();
});

test('an admin finds a guide from the palette, and it leads to its page', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/homepage');
  await page.keyboard.press('Control+k');
  await page.locator('.palette input').fill('close the month');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Close the month');
  await page.getByRole('link', { name: "the month's page" }).click();
  await expect(page).toHaveURL(/\/gb\/modules\/bills\/payrolls\/months$/);

  await page.getByRole('button', { name: 'Help' }).click();
  await page.getByRole('dialog', { name: 'Help' }).getByRole('link', { name: 'All guides' }).click();
  await expect(page.getByRole('link', { name: 'Replace a musician' })).toBeVisible();
});
