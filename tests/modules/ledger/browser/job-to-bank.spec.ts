import { expect } from '@playwright/test';
import { act } from '@support/browser/checklist';
import { openAs, pick, test } from '@support/browser/fixtures';
import { norma43 } from '@support/norma43';
import { ADDRESS, OWN_IBAN, SUPPLIER_IBAN } from '@support/office';

test('a job with an employee, a freelancer, a van and an advance reconciles to zero', async ({
  page,
  fresh: site,
}) => {
  const api = await site.firstAdmin();
  const post = (path: string, body = {}) => api('POST', `/api/${path}`, body);
  const today = (await api('GET', '/api/homepage')).today;
  await api('PATCH', '/api/settings/organisation', { name: 'Beiramar', taxId: 'F99999021', ...ADDRESS });
  await api('PATCH', '/api/settings/billing', { iban: OWN_IBAN });
  const ana = await post('users', { name: 'Ana', iban: SUPPLIER_IBAN, contributionGroup: '3', irpfRate: 2 });
  const lucia = await post('users', {
    name: 'Lucía',
    profileType: 'freelancer',
    dni: '00000014Z',
    iban: OWN_IBAN,
  });
  const producer = await post('contacts', { name: 'Muíño', taxId: 'B99999039', ...ADDRESS });
  await post('contacts', { name: 'Furgonetas', iban: SUPPLIER_IBAN });
  const project = await post('projects', {
    name: 'Dúo',
    members: [{ userId: ana.id }, { userId: lucia.id }],
  });
  const booking = await post('bookings', {
    date: today,
    projectId: project.id,
    producerId: producer.id,
    chargeCents: 936_00,
  });
  for (const step of ['confirm', 'issue']) await post('bookings/steps', { step, bookingIds: [booking.id] });

  const visit = (path: string) => openAs(page, site, 'first', `/gb/modules/bills/${path}`);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const save = async () => (await press('Save'), await page.waitForURL(/\/\d+$/));

  await visit(`members/advances/create?userId=${ana.id}&date=${today}`);
  await page.getByLabel('Amount').fill('100');
  await save();

  await visit(`purchases/create?bookingId=${booking.id}`);
  await pick(page.getByLabel('Supplier'), 'Furgonetas');
  for (const [label, text] of [
    ['Invoice number', 'V-1'],
    ['Concept', 'Van'],
    ['Description', 'Van'],
    ['Price', '180'],
  ])
    await page.getByLabel(label, { exact: true }).fill(text);
  await save();
  await press('Approve');
  await expect(page.getByText('To pay', { exact: true })).toBeVisible();

  // 936 less the van leaves 378 each.
  await visit(`payrolls/settlements/create?bookingId=${booking.id}`);
  await save();
  await act(page, 'Approve');
  await act(page, "Record freelancers' invoices");
  const [bill] = await api('GET', `/api/purchases?freelancerId=${lucia.id}`);
  await visit(`purchases/${bill.id}/edit`);
  await page.getByLabel('Invoice number').fill('L-1');
  await save();
  await press('Approve');
  await expect(page.getByText('To pay', { exact: true })).toBeVisible();

  await visit('transfers/create');
  await save();
  const [{ netCents }] = await api('GET', '/api/payrolls');
  const sent = netCents - 100_00 + 217_80 + 400_68;
  const [{ code }] = await api('GET', '/api/invoices');
  const statement = norma43(
    [
      [today, 1132_56, code],
      [today, -100_00, 'ANA'],
      [today, -sent, 'REMESA'],
    ],
    { opening: 0 },
  );

  await visit('statements');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.n43', mimeType: 'text/plain', buffer: Buffer.from(statement) });
  await press('Confirm');
  await press('Accept 2 proposals');
  await expect(page.getByRole('heading', { name: /Debits to match/ })).toBeHidden();
  await expect(page.locator('.key-figures > div').first()).toHaveText('Difference€0.00');
  for (const { id } of [ana, lucia])
    expect((await api('GET', `/api/users/${id}/statement`)).balanceCents).toBe(0);
});
