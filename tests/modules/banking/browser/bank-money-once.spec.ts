import { expect, openAs, test } from '@support/browser/fixtures';
import { norma43 } from '@support/norma43';
import { ADDRESS, line } from '@support/office';

const BILLS = '/gb/modules/bills';

test('a double click confirms one credit, and the chooser offers only what is owed', async ({
  page,
  demo,
}) => {
  const call = await demo.as('admin');
  const { id: producerId } = await call('POST', '/api/contacts', {
    name: 'Sala Faiado',
    taxId: 'B99999039',
    ...ADDRESS,
  });
  const issued = [];
  for (const cents of [71_100, 72_200, 73_300]) {
    const lines = [line(cents, { vatRate: 0 })];
    const { id } = await call('POST', '/api/invoices', { producerId, concept: 'Recital', lines });
    issued.push(await call('POST', `/api/invoices/${id}/issue`, {}));
  }
  const [first, second, typed] = issued;
  await call('POST', `/api/invoices/${typed.id}/payments`, { date: typed.date, amountCents: 73_300 });
  const movements = issued.map(({ date, totalCents, code }) => [date, totalCents, `SALA FAIADO ${code}`]);
  await openAs(page, demo, 'admin', `${BILLS}/statements`);
  await page.locator('input[type=file]').setInputFiles({
    name: 'banco.n43',
    mimeType: 'text/plain',
    buffer: Buffer.from(norma43(movements, { account: '210004180000000711' })),
  });
  const credit = ({ code }) => page.getByRole('listitem').filter({ hasText: `FAIADO ${code}` });
  await expect(credit(typed)).toContainText('Confirming links them');

  await credit(first).getByRole('button', { name: 'Confirm' }).hover();
  await page.mouse.down();
  await page.mouse.up();
  await credit(first).waitFor({ state: 'detached' });
  await page.mouse.down();
  await page.mouse.up();

  await credit(second).getByRole('button', { name: 'Change' }).click();
  expect((await call('GET', `/api/invoices/${second.id}`)).paidCents).toBe(0);
  await page.getByRole('dialog').getByLabel('Invoice', { exact: true }).fill('Faiado');
  await expect(page.locator('.ant-select-dropdown:visible .ant-select-item-option')).toHaveText([
    `${second.code} · Sala Faiado €722.00 owed`,
  ]);
});

test('a payslip that was paid and marked unpaid waits unticked, with that day', async ({ page, demo }) => {
  const call = await demo.as('admin');
  const person = {
    name: 'Sabela Devolta',
    email: 'sabela@example.org',
    contributionGroup: '3',
    irpfRate: 2,
    iban: 'ES7921000813610123456789',
  };
  const professionalId = (await call('POST', '/api/users', person)).id;
  const { id } = await call('POST', '/api/payrolls', {
    professionalId,
    date: '2026-01-15',
    days: 1,
    grossCents: 18_000,
  });
  for (const verb of ['approve', 'pay', 'unpay'])
    await call('POST', `/api/payrolls/${id}/${verb}`, verb === 'pay' ? { paidOn: '2026-01-20' } : {});
  await openAs(page, demo, 'admin', `${BILLS}/transfers/create`);
  const row = page.getByRole('row').filter({ hasText: 'Sabela Devolta' });
  await expect(row).toContainText('paid on 20/01/2026');
  await expect(row.getByRole('checkbox')).not.toBeChecked();
});
