import { act } from '@support/browser/checklist';
import { downloaded, expect, follow, openAs, test } from '@support/browser/fixtures';
import { ADDRESS, line } from '@support/office';

test('the office files a quarter, corrects one of its invoices, and finds the difference', async ({
  page,
  fresh: site,
}) => {
  const api = await site.firstAdmin();
  const post = (path: string, body = {}) => api('POST', `/api/${path}`, body);
  await api('PATCH', '/api/settings/organisation', { name: 'Beiramar', taxId: 'F99999021', ...ADDRESS });
  const now = new Date((await api('GET', '/api/homepage')).today);
  const date = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - (now.getUTCMonth() % 3), 0))
    .toISOString()
    .slice(0, 10);
  const { id } = await post('contacts', { name: 'Muíño', taxId: 'B99999039', ...ADDRESS });
  const invoice = await post('invoices', {
    producerId: id,
    concept: 'Concerto',
    serviceDate: date,
    lines: [line(1800_00)],
  });
  await post(`invoices/${invoice.id}/issue`);
  const van = await post('purchases', {
    supplierId: id,
    supplierCode: 'V-1',
    date,
    concept: 'Van',
    lines: [line(180_00)],
  });
  await post(`purchases/${van.id}/approve`);
  const box = (number: number) => page.locator(`[data-box="${number}"]`);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await openAs(page, site, 'first', '/gb/homepage');
  await follow(page.getByRole('link', { name: /File form 303 for .*€340.20/ }));
  const { pathname, search } = new URL(page.url());
  expect((await downloaded(page, () => press('File for the agency'))).content.toString()).toContain(
    '00000000000034020',
  );
  await act(page, 'Mark as filed', (dialog) => dialog.getByLabel('Lock the books').click());
  await expect(page.getByRole('link', { name: /^Filed on/ })).toBeVisible();

  await box(29).getByRole('button').click();
  await follow(page.getByRole('dialog').getByRole('link', { name: /V-1/ }));
  await post(`purchases/${van.id}/reopen`);
  await api('PATCH', `/api/purchases/${van.id}`, { lines: [line(280_00)] });
  await post(`purchases/${van.id}/approve`);

  await post(`invoices/${(await post(`invoices/${invoice.id}/correct`, { reason: 'Rain' })).id}/issue`);

  await openAs(page, site, 'first', pathname + search);
  await expect(box(29)).toHaveText('29€37.80→ €58.80');
  await expect(page.getByRole('row', { name: /V-1/ })).toContainText('€21.00');
  await act(page, await page.getByRole('button', { name: /^Carry to/ }).innerText());
  await expect(box(29)).toHaveText('29€37.80');
  await page
    .getByRole('link', { name: /^\dT \d{4}$/ })
    .last()
    .click();
  // The corrective of our own invoice belongs to the open quarter from the start.
  await expect(box(15)).toHaveText('15-€378.00');
  await expect(box(71)).toHaveText('71-€399.00');
});
