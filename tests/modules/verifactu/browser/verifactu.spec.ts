import { writeFileSync } from 'node:fs';
import { expect, follow, openAs, startInstallation, test } from '@support/browser/fixtures';
import { makeCertificate } from '@support/certificate';
import { DECLARED, startTaxAgency } from '@support/tax-agency';

const CUSTOMER = {
  name: 'Muíño e Fillos',
  taxId: 'B99999039',
  address: 'Praza do Exemplo 3',
  postalCode: '36201',
  city: 'Vigo',
};

test('an admin issues an old draft today, sets aside its refused record, amends it, and annuls it', async ({
  page,
}, testInfo) => {
  const agency = Object.assign(await startTaxAgency(), { refuses: /Fillos/, waitSeconds: 0 });
  const authority = testInfo.outputPath('authority.pem');
  writeFileSync(authority, agency.ca);
  const demo = await startInstallation('demo', { VERIFACTU_URL: agency.url, NODE_EXTRA_CA_CERTS: authority });
  try {
    const api = await demo.as('admin');
    const { p12, password } = makeCertificate();
    const body = new FormData();
    body.set('password', password);
    body.set('file', new File([p12], 'made-up.p12'));
    const headers = { authorization: `Bearer ${api.token}` };
    expect((await fetch(`${demo.url}/api/certificate`, { method: 'POST', headers, body })).ok).toBe(true);
    await api('PATCH', '/api/settings/verifactu', { ...DECLARED, mode: 'test', declaredOn: null });
    const producerId = (await api('POST', '/api/contacts', CUSTOMER)).id;
    const { id } = await api('POST', '/api/invoices', {
      producerId,
      concept: 'Proba',
      date: '2025-12-16',
      lines: [{ description: 'Concerto', unitPriceCents: 10_000 }],
    });

    const dialog = page.getByRole('dialog');
    const press = (name: string, within = page) => within.getByRole('button', { name, exact: true }).click();
    await openAs(page, demo, 'admin', `/gb/modules/bills/invoices/${id}`);
    await expect(page.getByText('with this date it would be late')).toBeVisible();
    await press('Issue');
    await press('Issue', dialog);
    await expect.poll(async () => (await api('GET', '/api/verifactu')).chains[0]?.halted).toBe(true);
    const { today } = await api('GET', `/api/invoices/${id}/issue-day`);
    expect(await api('GET', `/api/invoices/${id}`)).toMatchObject({ date: today, serviceDate: '2025-12-16' });

    await openAs(page, demo, 'admin', '/gb/admin/verifactu');
    await expect(page.getByText(/06\/10\/2028.*01\/01\/2027/)).toBeVisible();
    await press('Set the record aside');
    await press('Set the record aside', dialog);
    await expect(page.getByText('Set aside', { exact: true })).toBeVisible();
    await follow(page.getByRole('table').getByRole('link'));

    await press('Amend the record');
    await dialog.getByLabel("Customer's name").fill('MUINO SL');
    await dialog.getByLabel('not in the census').click();
    await press('Amend the record', dialog);
    await expect(dialog).toContainText('only for a natural person');
    await dialog.getByLabel('not in the census').click();
    await dialog.getByLabel("Customer's name").press('Enter');
    await expect.poll(() => [...agency.stored.values()].join()).toContain('MUINO SL');

    await press('Annul the invoice');
    await dialog.getByLabel('Reason').fill('Era unha proba');
    await press('Annul the invoice', dialog);
    await expect(page.getByText('Annulment · Era unha proba')).toBeVisible();
    await expect(page.getByText('Annulled', { exact: true }).first()).toBeVisible();
  } finally {
    await demo.close();
    await agency.close();
  }
});
