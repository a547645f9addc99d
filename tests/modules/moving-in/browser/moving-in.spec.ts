import { expect, follow, openAs, PHONE, popup, test, typeDay } from '@support/browser/fixtures';
import { expectUsable } from '@support/browser/page-checks';
import { SHEETS } from '@support/moving-in';

test('a new office goes from its first steps to its next invoice code, and sees what is still missing', async ({
  page,
  fresh,
}) => {
  const dialog = page.getByRole('dialog');
  async function bring(step: string, text: string, rows: number) {
    await page.getByRole('button', { name: `Import: ${step}` }).click();
    const file = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') };
    await dialog.locator('input[type=file]').setInputFiles(file);
    await dialog.getByRole('button', { name: `Import ${rows} rows` }).click();
    await expect(popup(page)).toContainText(`${rows} rows imported`);
  }
  await fresh.firstAdmin();
  await page.setViewportSize(PHONE);
  await openAs(page, fresh, 'first', '/gb/homepage');
  await follow(page.getByRole('link', { name: 'Bring in what you already have' }));

  await page.getByRole('button', { name: 'Set the day' }).click();
  await typeDay(dialog.getByLabel('Last day with the earlier program'), '31/08/2026');
  await dialog.getByRole('button', { name: 'Set the day' }).click();
  await bring('Customers and suppliers', SHEETS.contacts, 4);
  await bring('Issued invoices', SHEETS.invoices, 6);
  await bring('Trial balance', SHEETS.trialBalance, 18);
  await expect(page.getByRole('row', { name: /Owed by customers/ })).toContainText(/2,820\.00.*2,820\.00/);
  await expect(page.getByRole('row', { name: /Owed to suppliers/ })).toContainText(
    'An open invoice is missing',
  );

  await page.getByRole('button', { name: 'Go on with the numbering' }).click();
  await dialog.getByRole('button', { name: 'Go on with the numbering' }).click();
  await expect(page.getByText(/After 2026\/004 comes 20\d\d\/00\d/)).toBeVisible();
  await expect(dialog).toHaveCount(0);
  await expectUsable(page, '/moving-in');
});
