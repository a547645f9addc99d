import { expect, follow, open, openAs, popup, test } from '@support/browser/fixtures';

const CONTACTS = '/gb/modules/production/contacts';

test('the second of two editors is told, keeps what they typed, and can save it beside the first’s change', async ({
  page,
  demo,
}) => {
  const colleague = await demo.as('editor');
  const { id } = await colleague('POST', '/api/contacts', { name: 'Edited twice' });
  await openAs(page, demo, 'admin', `${CONTACTS}/${id}/edit`);
  await page.getByLabel('City').fill('Noia');
  await colleague('PATCH', `/api/contacts/${id}`, { phone: '981 000 001' });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('alert')).toContainText('Someone else changed this');
  await expect(page.getByLabel('City')).toHaveValue('Noia');
  await page.getByRole('button', { name: 'Save my changes' }).click();
  await expect(page).toHaveURL(new RegExp(`/${id}$`));
  expect(await colleague('GET', `/api/contacts/${id}`)).toMatchObject({ city: 'Noia', phone: '981 000 001' });
});

test('a trip that changed while it was open is shown again before it is approved', async ({ page, demo }) => {
  const member = await demo.as('user2');
  const trip = { origin: 'Vigo', destination: 'Tui', startDate: '2026-01-12', km: 100 };
  const { id } = await member('POST', '/api/trips', trip);
  await openAs(page, demo, 'admin', `/gb/modules/production/trips/${id}`);
  await member('PATCH', `/api/trips/${id}`, { km: 1000 });
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect(popup(page)).toContainText('Someone else changed this');
  await expect(page.getByText('€260.00').first()).toBeVisible();
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect(popup(page)).toContainText('Trip approved');
});

test('leaving a form with unsaved changes asks first', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', CONTACTS);
  await follow(page.getByRole('link', { name: 'New contact' }));
  await page.getByLabel('Name', { exact: true }).fill('Half typed');
  await page.getByRole('link', { name: 'Projects' }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Half typed');
  await page.evaluate(() => history.back());
  await page.getByRole('button', { name: 'Leave without saving' }).click();
  await expect(page.getByRole('heading', { name: 'Contacts' })).toBeVisible();
});

test('a save whose answer is lost keeps what was typed, and saving again makes one record', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'admin', `${CONTACTS}/create`);
  await page.getByLabel('Name', { exact: true }).fill('Saved just once');
  await page.route('**/api/contacts', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(popup(page)).toContainText('Check your connection');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Saved just once');
  await page.getByRole('button', { name: 'Save' }).dblclick();
  await expect(page.getByRole('heading', { name: 'Saved just once' })).toBeVisible();
  expect(await (await demo.as('admin'))('GET', '/api/contacts?q=saved+just+once')).toHaveLength(1);
});

for (const timezoneId of ['Europe/Madrid', 'America/Mexico_City']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('a date survives three saves, and Spanish amounts are read as typed', async ({ page, demo }) => {
      const admin = await demo.as('admin');
      const [{ id: professionalId }] = await admin('GET', '/api/users?username=lucia');
      const { id } = await admin('POST', '/api/contracts', {
        professionalId,
        startDate: '2026-10-01',
        contractType: 'freelance',
      });
      const edit = `/modules/bills/contracts/${id}/edit`;
      await openAs(page, demo, 'admin', edit);
      for (const [typed, grossCents] of [
        ['12,5', 1_250],
        ['1.250,50', 125_050],
        ['1.250', 125_000],
      ]) {
        await open(page, demo.url + edit);
        await expect(page.getByLabel('Fecha de inicio')).toHaveValue('01/10/2026');
        await page.getByLabel('Importe bruto').fill(typed);
        await page.getByRole('button', { name: 'Guardar' }).click();
        await expect(popup(page)).toContainText('Contrato actualizado correctamente');
        expect(await admin('GET', `/api/contracts/${id}`)).toMatchObject({
          startDate: '2026-10-01',
          grossCents,
        });
      }
    });
  });
}

test('a date that does not exist is refused beside its field, and one can be picked from the calendar', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'admin', '/es-ga/modules/bills/contracts/create?startDate=2026-10-01');
  await page.getByLabel('Data de remate').fill('31/11/2026');
  await page.getByLabel('Data de remate').press('Enter');
  await expect(page.getByLabel('Data de remate')).toHaveAccessibleDescription('A data non é válida');
  await page.getByRole('button', { name: 'Abrir o calendario' }).first().click();
  await expect(page.getByRole('columnheader').first()).toHaveText('lu');
  await page.getByTitle('2026-10-15').click();
  await expect(page.getByLabel('Data de inicio')).toHaveValue('15/10/2026');
});

test('a tooltip opens on hover, ten pixels from its control', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/projects/1/edit');
  const control = page.getByRole('button', { name: 'Remove row 1' });
  await control.hover();
  const { y, height } = await control.boundingBox();
  await expect
    .poll(async () => Math.abs((await page.getByRole('tooltip').boundingBox()).y - (y + height) - 10))
    .toBeLessThan(1);
});
