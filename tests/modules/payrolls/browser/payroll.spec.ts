import {
  downloaded,
  expect,
  follow,
  open,
  openAs,
  PHONE,
  pick,
  popup,
  test,
  typeDay,
} from '@support/browser/fixtures';
import { pdfText, picture } from '@support/files';

const PAYROLLS = '/gb/modules/bills/payrolls';

const amount = (page, label: string) =>
  page
    .locator('dl > div', { has: page.getByRole('term').getByText(label, { exact: true }) })
    .getByRole('definition');

async function confirm(page, verb: string) {
  await page.getByRole('button', { name: verb, exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: verb, exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a trip claimed from a phone is approved, settled and shown in the member’s own share', async ({
  page,
  demo,
}) => {
  const admin = await demo.as('admin');
  const [project] = await admin('GET', '/api/projects?q=xeada');
  const booking = await admin('POST', '/api/bookings', {
    ...{ date: '2026-01-02', projectId: project.id, chargeCents: 1800_00 },
    lineup: project.members.map(({ userId }) => ({ userId })),
  });

  await page.setViewportSize(PHONE);
  await openAs(page, demo, 'user', `/gb/modules/production/trips/create?bookingId=${booking.id}`);
  await page.getByLabel('Destination').fill('Fisterra');
  await page.getByLabel('Kilometres').fill('180');
  await page.getByLabel('Tolls, parking and fares').fill('12.40');
  await page.getByLabel('Meals').fill('40');
  await expect(amount(page, 'Taxable')).toHaveText('€13.33');
  const camera = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Take a photo' }).click();
  await (await camera).setFiles({ name: 'toll.png', mimeType: 'image/png', buffer: await picture() });
  await expect(page.getByText('toll.png')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('.trip-receipts img')).toBeVisible();
  await expect(amount(page, 'Total')).toHaveText('€99.20');

  await page.setViewportSize({ width: 1366, height: 860 });
  await openAs(page, demo, 'admin', new URL(page.url()).pathname);
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect(popup(page)).toContainText('Trip approved');

  await open(page, `${demo.url}${PAYROLLS}/settlements/create`);
  await pick(page.getByLabel('Booking'), '02/01/2026');
  await expect(amount(page, 'To share')).toHaveText('€1,610.80');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /Antón/ })).toContainText('€536.93');
  await confirm(page, 'Approve');
  await expect(page.getByRole('link', { name: /Antón/ })).toBeVisible();

  await openAs(page, demo, 'user', new URL(page.url()).pathname);
  await expect(amount(page, 'Share')).toHaveText('€536.94');
  await expect(page.getByRole('main')).not.toContainText('Antón');
  await follow(page.getByRole('link', { name: 'See my payslip' }));
  // 536.94 + 13.33 − 113.39 = 436.88 gross; less 22.27 and 8.74, plus 85.87 exempt.
  await expect(amount(page, 'Net amount')).toHaveText('€491.74');
  const file = await downloaded(page, () => page.getByRole('button', { name: 'Download PDF' }).click());
  expect(await pdfText(file.content)).toContain('Net amount €491.74');
});

test('an editor drafts a payslip from a company cost and sees the leftover', async ({ page, demo }) => {
  await openAs(page, demo, 'editor', `${PAYROLLS}/create`);
  await expect(page.getByLabel('IRPF')).toHaveCount(0);
  await typeDay(page.getByLabel('Date', { exact: true }), '03/10/2026');
  await pick(page.getByLabel('Professional'), 'Noa');
  await pick(page.getByLabel('Source of the figures'), 'Calculated from cost');
  await page.getByLabel('Cost available').fill('5');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Not enough for the minimum contributions')).toBeVisible();
  await page.getByLabel('Cost available').fill('700');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(amount(page, 'Leftover')).toHaveText('€9.61');
  await expect(page.getByRole('button', { name: 'Approve' })).toHaveCount(0);

  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByLabel('Cost available')).toHaveValue('700.00');
  await pick(page.getByLabel('Source of the figures'), 'Calculated from gross');
  await page.getByLabel('Gross amount').fill('180');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(amount(page, 'Net amount')).toHaveText('€164.61');
});

test('a table that an admin adds changes what the simulator answers a member', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/admin/rate-tables');
  await page.getByRole('button', { name: 'Add a table' }).click();
  await typeDay(page.getByLabel('In force from'), '01/01/2090');
  await page.getByLabel('Legal source').fill('Made-up order');
  await page.getByLabel('Common contingencies, worker').fill('5');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Added here')).toBeVisible();

  await openAs(page, demo, 'user', `${PAYROLLS}/simulator`);
  await typeDay(page.getByLabel('Date', { exact: true }), '03/10/2026');
  await page.getByLabel('Amount, before VAT').fill('1,800');
  await page.getByLabel('People').fill('3');
  await page.getByLabel("The group's expenses").fill('139.21');
  await expect(amount(page, 'You take home')).toHaveText('€379.74');
  await typeDay(page.getByLabel('Date', { exact: true }), '01/01/2090');
  // Of a base of 340.00: 0.3% more as typed, and the 0.1% that the MEI rose in the copied table of 2027.
  await expect(amount(page, 'You take home')).toHaveText('€378.38');
  await page.getByLabel('People').fill('none');
  await expect(page.getByRole('main')).toContainText('People: ');
});
