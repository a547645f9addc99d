import { unzipSync } from 'fflate';
import { dayAt, formatDay } from '@platform/domain/dates';
import { act, expectDone, step, work } from '@support/browser/checklist';
import { downloaded, expect, follow, open, pick, popup, test, typeDay } from '@support/browser/fixtures';
import { pdfText } from '@support/files';
import { norma43 } from '@support/norma43';
import { xmlReader } from '@support/office';

const PASSWORD = 'a quiet stage door';
const MEMBERS = [
  ['Uxía', '00000014Z', 'ES7921000813610123456789'],
  ['Antón', '00000015S', 'ES6000491500051234567892'],
  ['Iria', '00000016Q', 'ES9420805801101234567891'],
];
const CONTACTS = 'Nombre;NIF;Dirección;C.P.;Ciudad\nMuíño Producións;B99999039;Peirao 12;36201;Vigo';

const upload = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('an office goes from an empty installation to paid payslips and the adviser’s quarter', async ({
  page,
  fresh,
}) => {
  test.slow();
  const today = dayAt(new Date(), 'Europe/Madrid');
  const visit = (path: string) => open(page, `${fresh.url}/gb${path}`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values))
      await page.getByLabel(label, { exact: true }).fill(value);
  }
  async function save(values = {}) {
    await fill(values);
    const answered = page.waitForResponse(
      (response) => /POST|PATCH/.test(response.request().method()) && !/preview/.test(response.url()),
    );
    await button('Save').click();
    const response = await answered;
    expect(response.ok(), await response.text()).toBe(true);
    await expect(popup(page)).toHaveClass(/success/);
    await expect(page).not.toHaveURL(/\/(create|edit)/);
  }

  await test.step('set up the organisation, its contacts and its people', async () => {
    await visit(/\/register\S+/.exec(fresh.server.output)[0]);
    await fill({
      Name: 'Carme',
      'E-mail': 'carme@example.org',
      Password: PASSWORD,
      'Repeat the password': PASSWORD,
    });
    await page.getByLabel('I accept all terms').check();
    await button('Register').click();
    await follow(page.getByRole('link', { name: /Describe the organisation/ }));
    await save({
      'Legal name': 'Beiramar, S. Coop.',
      'Tax ID': 'F99999021',
      Address: 'Rúa Nova 1',
      'Postal code': '15701',
      City: 'Santiago',
    });
    await visit('/admin/billing');
    await save({ IBAN: 'ES91 2100 0418 4502 0005 1332' });
    await visit('/admin/pay');
    await page.getByLabel(/^Commission/).fill('5');
    await save();

    await visit('/modules/production/contacts');
    await button('Import').click();
    await page.locator('input[type=file]').setInputFiles(upload('clientes.csv', CONTACTS));
    await button('Import 1 row').click();
    await expect(page.getByRole('link', { name: 'Muíño Producións' })).toBeVisible();

    for (const [index, [name, dni, iban]] of MEMBERS.entries()) {
      await visit('/users/create');
      await pick(page.getByLabel('Contribution group'), 'Performers');
      await save({
        Name: name,
        'E-mail': `member${index}@example.org`,
        'ID or NIE': dni,
        IBAN: iban,
        'IRPF rate': '2',
      });
    }
    await visit('/projects/create');
    for (const [name] of MEMBERS) {
      await button('Add member').click();
      await pick(page.getByLabel('Person', { exact: true }).last(), name);
    }
    await save({ Name: 'Lúa de Xeada' });
  });

  let booking;
  await test.step('book a job, and prepare its papers and trips', async () => {
    await follow(page.getByRole('link', { name: 'New booking' }));
    await typeDay(page.getByLabel('Date', { exact: true }), formatDay(today));
    await pick(page.getByLabel('Producer', { exact: true }), 'Muíño');
    await save({ Time: '21:30', Place: 'Praza Maior', Charge: '1800' });
    await act(page, 'Confirm');
    booking = new URL(page.url()).pathname.replace('/gb', '');
    for (let signed = 1; signed <= MEMBERS.length; signed++) {
      await work(page, 'Contracts signed', 'Sign', () => act(page, 'Mark as signed'));
      await expect(step(page, 'Contracts signed')).toContainText(`${signed} of 3`);
    }
    await work(page, 'Route sheet confirmed', 'Publish', () => act(page, 'Publish'));
    expect(await pdfText((await downloaded(page, () => button('Safety pack').click())).content)).toContain(
      'Uxía',
    );

    for (const [index, [name]] of MEMBERS.entries()) {
      await visit(`/modules/production/trips/create?bookingId=${booking.split('/').at(-1)}`);
      await pick(page.getByLabel('Traveller'), name);
      await save({
        Origin: 'Santiago',
        Destination: 'Vigo',
        Meals: '26.67',
        ...(index === 0 && { Kilometres: '180', 'Tolls, parking and fares': '12.40' }),
      });
      await button('Approve').click();
      await expect(popup(page)).toContainText('Trip approved');
    }
  });

  await test.step('settle it, and pay by transfer', async () => {
    await visit(booking);
    await follow(step(page, 'Settled').getByRole('link', { name: 'Settle' }));
    await expect(page.getByText('€139.21').first()).toBeVisible();
    await save();
    await act(page, 'Approve');
    await visit('/modules/bills/transfers/create');
    await expect(page.getByText('3 payslips')).toBeVisible();
    await save();
    const { content } = await downloaded(page, () => button('Download the SEPA file').click());
    // A third of 1,800 − 90 − 139.21 nets 379.74, to which the driver's 85.87 of expenses are added.
    expect(xmlReader(content)('InstdAmt')).toContain('465.61');
    await act(page, 'Mark as paid');
  });

  await test.step('invoice it, correct the invoice, and collect it from the bank statement', async () => {
    await visit(booking);
    await follow(step(page, 'Invoiced').getByRole('link', { name: 'Issue' }));
    await act(page, 'Issue');
    await act(page, 'Correct', (dialog) => dialog.getByLabel('Reason').fill('Agreed discount'));
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Corrective invoice');
    await button('Edit').click();
    await save({ 'Unit price': '100' });
    await act(page, 'Issue');

    await visit('/modules/bills/statements');
    const choosing = page.waitForEvent('filechooser');
    await button('Import a statement').click();
    await (
      await choosing
    ).setFiles(upload('banco.n43', norma43([[today, 205_700, `MUINO FRA F${today.slice(0, 4)}-0001`]])));
    await button('Confirm').click();
    await expect(button('Confirm')).toHaveCount(0);
    await visit(booking);
    for (const name of ['Invoiced', 'Collected', 'Settled']) await expectDone(page, name);
  });

  await test.step('hand the adviser the quarter', async () => {
    await visit(
      `/modules/bills/quarter?year=${today.slice(0, 4)}&quarter=${Math.ceil(today.slice(5, 7) / 3)}`,
    );
    await expect(page.getByText('€1,700.00').first()).toBeVisible();
    const { content } = await downloaded(page, () => button('Everything, with PDFs').click());
    expect(Object.keys(unzipSync(content)).filter((name) => /[FR]\d{4}-0001/.test(name))).toHaveLength(2);
  });
});
