import { expect } from '@playwright/test';
import { addDays, formatDay } from '@platform/domain/dates';
import { graveViolations } from '@support/browser/axe';
import { act, expectDone, step, work } from '@support/browser/checklist';
import { follow, openAs, PHONE, pick, test, typeDay } from '@support/browser/fixtures';

const DAYS = [70, 71, 72].map((days) => addDays(new Date().toISOString().slice(0, 10), days));

test('a quote becomes a tour of three dates, with a substitute who signs on a phone, and one invoice', async ({
  page,
  demo,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await test.step('the office quotes three dates', async () => {
    await openAs(page, demo, 'admin', '/gb/projects/quotes/create');
    await pick(page.getByLabel('Producer'), 'Muíño');
    await pick(page.getByLabel('Project'), 'Lúa');
    await page.getByLabel('Concept').fill('Tres noites');
    for (const [index, day] of DAYS.entries()) {
      if (index > 0) await page.locator('.rows-input > .ant-btn-dashed').click();
      const row = page.locator('.rows-input-row').nth(index);
      await typeDay(row.getByLabel('Date', { exact: true }), formatDay(day));
      await row.getByLabel('Description').fill('Concerto');
      await row.getByLabel('Price').fill('1500');
    }
    await press('Save');
    await act(page, 'Send', (dialog) => dialog.getByLabel('E-mail').fill('festas@example.org'));
  });
  const quote = new URL(page.url()).pathname;

  await test.step('a link that would last too long is refused beside its field', async () => {
    await press('Share');
    const days = page.getByLabel('Days it lasts');
    await days.fill('400');
    await press('Make a link');
    await expect(days).toHaveAccessibleDescription('It is above the maximum allowed');
  });

  await test.step('the customer accepts with no account', async () => {
    await page.context().clearCookies();
    await page.goto(/http\S+\/public\/[\w-]+/.exec((await demo.mailTo('festas@example.org')).text)[0]);
    expect(await graveViolations(page)).toEqual([]);
    await page.getByLabel('Your name').fill('Marta');
    await press('Accept the quote');
    await expect(page.getByRole('status')).toContainText('accepted');
  });

  await test.step('the office confirms the tour and replaces someone on one date', async () => {
    await openAs(page, demo, 'admin', quote);
    await follow(page.getByRole('link', { name: 'Tres noites' }).first());
    await press('Confirm the dates');
    await expect(page.getByText('Confirmed', { exact: true })).toHaveCount(3);
    await press('Invoice the tour');
    await expect(page.getByRole('row', { name: /€5,445.00/ })).toHaveCount(1);
    await follow(page.getByRole('link', { name: formatDay(DAYS[1]), exact: true }));
    await act(page, 'Substitute', async (dialog) => {
      await dialog.getByLabel('Antón').check();
      await pick(dialog.getByLabel('Who is in'), 'Martín');
      await expect(dialog.getByRole('status')).toContainText(/is removed.*is drafted.*These are told/s);
    });
  });
  const booking = new URL(page.url()).pathname;

  await test.step('the substitute reads and signs on a phone', async () => {
    await page.setViewportSize(PHONE);
    await openAs(page, demo, 'user2', booking);
    await work(page, 'Contracts signed', 'Read and sign', async () => {
      await expect(page.getByText(/the fee is €1,500.00/)).toBeVisible();
      await press('Accept and sign');
      await expect(page.getByRole('heading', { name: 'Simple electronic signatures' })).toBeVisible();
    });
    await expectDone(page, 'Contracts signed');
  });

  await openAs(page, demo, 'admin', booking);
  await work(page, 'Invoiced', 'Issue', () => act(page, 'Issue'));
  await expect(step(page, 'Invoiced')).toContainText('€1,815.00');
});
