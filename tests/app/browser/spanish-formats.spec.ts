import { unzipSync } from 'fflate';
import { downloaded, expect, follow, open, openAs, pick, popup, test } from '@support/browser/fixtures';
import { makeCertificate } from '@support/certificate';
import { norma43 } from '@support/norma43';
import { ADDRESS, line, xmlReader } from '@support/office';

const BILLS = '/gb/modules/bills';
const asUpload = (name: string, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

async function issueInvoice(call, cents: number) {
  const producer = await call('POST', '/api/contacts', {
    name: 'Ateneo & Círculo',
    taxId: 'B99999039',
    ...ADDRESS,
  });
  const draft = await call('POST', '/api/invoices', {
    producerId: producer.id,
    concept: 'Recital',
    lines: [line(cents, { vatRate: 0 })],
  });
  return call('POST', `/api/invoices/${draft.id}/issue`, {});
}

test('an admin is told that Facturae is unsigned, installs the certificate, and gets it signed', async ({
  page,
  demo,
}) => {
  const invoice = await issueInvoice(await demo.as('admin'), 50_000);
  const { p12, password } = makeCertificate();
  const invoicePage = `${BILLS}/invoices/${invoice.id}`;
  await openAs(page, demo, 'admin', invoicePage);
  await page.getByRole('button', { name: 'Facturae' }).click();
  const unsigned = await downloaded(page, () =>
    page.getByRole('button', { name: 'Download unsigned' }).click(),
  );
  expect(unsigned.name).toBe(`${invoice.code}-sin-firmar.xml`);

  await page.getByRole('button', { name: 'Facturae' }).click();
  await follow(page.getByRole('link', { name: 'Add the certificate' }));
  await page.getByLabel('Certificate file').setInputFiles(asUpload('fnmt.p12', p12));
  await page.getByLabel('Certificate password').fill('not this one');
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page.getByText('The password does not open this certificate')).toBeVisible();
  await page.getByLabel('Certificate password').fill(password);
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page.getByText('00000014Z UXÍA NÚÑEZ')).toBeVisible();

  await open(page, demo.url + invoicePage);
  const signed = await downloaded(page, () => page.getByRole('button', { name: 'Facturae' }).click());
  expect(signed.name).toBe(`${invoice.code}.xsig`);
  expect(xmlReader(signed.content)('SignatureValue')).toHaveLength(1);

  await open(page, `${demo.url}/gb/admin/certificate`);
  await page.getByRole('button', { name: 'Remove the certificate' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('There is no certificate yet')).toBeVisible();
  expect(demo.server.output).not.toContain(password);
  expect(demo.server.output).not.toContain('PRIVATE KEY');
});

test('an admin pays a payslip with a transfer file', async ({ page, demo }) => {
  const call = await demo.as('admin');
  const person = await call('POST', '/api/users', {
    name: 'Remedios Peña',
    email: 'remedios@example.org',
    contributionGroup: '3',
    irpfRate: 2,
    iban: 'ES7921000813610123456789',
  });
  const values = { professionalId: person.id, date: '2026-10-01', days: 1, grossCents: 18_000 };
  const payslip = await call('POST', '/api/payrolls', values);
  await call('POST', `/api/payrolls/${payslip.id}/approve`, {});

  await openAs(page, demo, 'admin', `${BILLS}/transfers/create`);
  await page.getByRole('checkbox', { name: 'All', exact: true }).uncheck();
  await page.getByRole('checkbox', { name: 'Select this page' }).setChecked(true);
  await page.getByRole('checkbox', { name: 'Select this page' }).uncheck();
  await page.getByRole('checkbox', { name: 'Remedios Peña' }).check();
  await expect(page.getByText('1 payslip · €164.61')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  const file = await downloaded(page, () =>
    page.getByRole('button', { name: 'Download the SEPA file' }).click(),
  );
  expect(xmlReader(file.content)('Cdtr')).toEqual(['Remedios Pena']);

  await page.getByRole('button', { name: 'Mark as paid' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Mark as paid' }).click();
  await expect(popup(page)).toContainText('Transfer file paid');
  expect((await call('GET', `/api/payrolls/${payslip.id}`)).status).toBe('paid');
});

test('an admin imports a statement, confirms one proposal and places the other income', async ({
  page,
  demo,
}) => {
  const call = await demo.as('admin');
  const [quoted, other] = [await issueInvoice(call, 43_210), await issueInvoice(call, 90_000)];
  const statement = norma43([
    [quoted.date, 43_210, `ATENEO CIRCULO FRA ${quoted.code}`],
    [quoted.date, 12_345, 'ANTICIPO SEN DATOS'],
  ]);
  await openAs(page, demo, 'admin', `${BILLS}/statements`);
  async function upload(content: string) {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import a statement' }).click();
    await (await choosing).setFiles(asUpload('banco.n43', content));
  }
  await upload(statement.replace('43210', '43211'));
  await expect(page.getByRole('main')).toContainText('Line 6: the totals do not agree');
  await upload(statement);
  await expect(page.getByText('2 movements were added.')).toBeVisible();

  const credit = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await credit('ATENEO CIRCULO').getByRole('button', { name: 'Confirm' }).click();
  await expect(credit('ATENEO CIRCULO')).toHaveCount(0);
  await credit('ANTICIPO').getByRole('button', { name: 'Choose invoice' }).click();
  await pick(page.getByRole('dialog').getByLabel('Invoice', { exact: true }), other.code);
  await page.getByRole('dialog').getByRole('button', { name: 'Confirm' }).click();
  await expect(credit('ANTICIPO')).toHaveCount(0);
  expect((await call('GET', `/api/invoices/${quoted.id}`)).status).toBe('paid');
  expect((await call('GET', `/api/invoices/${other.id}`)).paidCents).toBe(12_345);
});

test('the adviser steps back a quarter and downloads it; a member is not offered it', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'partner', `${BILLS}/quarter?year=2021&quarter=1`);
  await expect(page.getByText('They are not filings')).toBeVisible();
  await page.getByRole('link', { name: 'Previous quarter' }).click();
  await expect(page.getByRole('heading', { name: 'Quarter 4 of 2020' })).toBeVisible();
  const zip = await downloaded(page, () =>
    page.getByRole('button', { name: 'Everything, with PDFs' }).click(),
  );
  expect(Object.keys(unzipSync(zip.content))).toEqual(['Quarter 4 of 2020.xlsx']);

  await openAs(page, demo, 'user', BILLS);
  await expect(page.getByRole('main').getByRole('link', { name: /^Contracts/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^(Quarter|Transfer files|Bank statements)/ })).toHaveCount(0);
});
