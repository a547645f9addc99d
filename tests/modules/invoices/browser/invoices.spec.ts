import { downloaded, expect, follow, openAs, pick, popup, test } from '@support/browser/fixtures';
import { pdfText } from '@support/files';

const LIST = '/gb/modules/bills/invoices';

async function confirm(page, action: string) {
  await page.getByRole('dialog').getByRole('button', { name: action }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('an admin types an invoice with live totals, issues it, collects a part and corrects a line', async ({
  page,
  demo,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const lineAt = (row: number) => page.getByRole('group', { name: `Line ${row}` });
  const sums = page.locator('.invoice-sums').first();
  await openAs(page, demo, 'admin', `${LIST}/create`);
  await pick(page.getByLabel('Producer'), 'Muíño');
  await page.getByLabel('Concept').fill('Foliada de proba');

  await lineAt(1).getByLabel('Description').fill('Concerto');
  await button('Price with VAT included').click();
  await page.getByLabel('Agreed fee').fill('1,200');
  await expect(page.getByRole('button', { name: /^Use/ })).toHaveText([/€1,199.99$/, /€1,200.01$/]);
  await page.getByLabel('Agreed fee').fill('1,800');
  await button('Use €1,487.60 + €312.40 = €1,800.00').click();
  await expect(sums).toContainText('Invoice total€1,800.00');

  await button('Add a line').click();
  await lineAt(2).getByLabel('Description').fill('Aulas');
  await lineAt(2).getByLabel('Quantity').fill('37.5');
  await lineAt(2).getByLabel('Unit price').fill('0.27');
  await expect(lineAt(2)).toContainText('€10.13');
  await lineAt(2).locator('.ant-select').first().click();
  await page.getByTitle('Exempt: education').click();
  await page.getByLabel('IRPF retention').fill('15');
  // 1,497.73 + 312.40 − 224.66
  await expect(sums).toContainText('Total payable€1,585.47');
  await button('Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Invoice, not yet numbered');
  await expect(sums).toContainText('Total payable€1,585.47');

  await button('Issue').click();
  await confirm(page, 'Issue');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Invoice F\d{4}-\d{4}/);
  await expect(button('Edit')).toHaveCount(0);
  const { content } = await downloaded(page, () => button('PDF').click());
  expect(await pdfText(content)).toContain('Total payable €1,585.47');

  await button('Record payment').click();
  await page.getByRole('dialog').getByLabel('Amount').fill('2000');
  await page.getByRole('dialog').getByRole('button', { name: 'Record payment' }).click();
  await expect(page.getByRole('dialog')).toContainText('It is more than the €1,585.47 outstanding');
  await page.getByRole('dialog').getByLabel('Amount').fill('585.47');
  await confirm(page, 'Record payment');
  await expect(page.getByText('Outstanding€1,000.00')).toBeVisible();

  await button('Correct').click();
  await page.getByLabel('Reason').fill('Non houbo aulas');
  await confirm(page, 'Correct');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Corrective invoice');
  await button('Edit').click();
  await button('Remove row 1').click();
  await expect(sums).toContainText('Total payable-€8.61');
  await button('Save').click();
  await button('Issue').click();
  await confirm(page, 'Issue');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/R\d{4}-\d{4}/);
  await page.getByRole('link', { name: /Foliada de proba/ }).click();
  await expect(page.getByText('Outstanding€991.39')).toBeVisible();

  await page.getByRole('button', { name: /^Remove a payment/ }).click();
  await confirm(page, 'Remove a payment');
  await expect(page.getByText('Outstanding€1,576.86')).toBeVisible();
});

test('a partner finds the part-paid, corrected invoice among the overdue, and can only read it', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'partner', LIST);
  await page.getByRole('button', { name: /^61 to 90 days overdue/ }).click();
  const rows = page.locator('.record-table tbody tr');
  await expect(rows).toHaveText([/78 days overdue.*Part paid.*Has a corrective.*€1,432.70 owed/]);
  await follow(rows.getByRole('link').first());
  await expect(page.getByText('A mestura levou catro horas menos')).toBeVisible();
  await expect(page.getByRole('button', { name: /payment|Correct|Send/ })).toHaveCount(0);
});

test('a draft links to the fiscal data that it lacks', async ({ page, demo }) => {
  const admin = await demo.as('admin');
  const producer = await admin('POST', '/api/contacts', { name: 'Comisión sen datos' });
  const lines = [{ description: 'Verbena', unitPriceCents: 100 }];
  const { id } = await admin('POST', '/api/invoices', { producerId: producer.id, concept: 'Verbena', lines });
  await openAs(page, demo, 'admin', `${LIST}/${id}`);
  await follow(
    page.getByRole('alert').filter({ hasText: "the producer's details need: Tax ID" }).getByRole('link'),
  );
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Comisión sen datos');
});

test('an invoice issued elsewhere is recorded under its own code', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', `${LIST}/issued-elsewhere`);
  await page.getByLabel('Code').fill('VELLA/9');
  await page.getByLabel('Date', { exact: true }).fill('01/02/2020');
  await pick(page.getByLabel('Producer'), 'Muíño');
  await page.getByLabel('Concept').fill('Do programa anterior');
  await page.getByLabel('Tax base').fill('100');
  await page.getByLabel('VAT rate').fill('21');
  await page.getByLabel('Paid', { exact: true }).fill('121');
  await page.getByRole('button', { name: 'Record the invoice' }).click();
  await expect(popup(page)).toContainText('Invoice recorded');
  await expect(page.locator('.page-title')).toHaveText('Invoice VELLA/9Paid');
});
