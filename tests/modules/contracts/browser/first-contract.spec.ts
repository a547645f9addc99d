import { downloaded, expect, follow, open, pick, popup, test, typeDay } from '@support/browser/fixtures';
import { pdfText } from '@support/files';
import { linkIn } from '@support/smtp';

const PASSWORD = 'a quiet stage door';

const english = (link: string) => link.replace(/(:\d+)(\/gb)?\//, '$1/gb/');

async function logIn(page, user: string) {
  await page.getByLabel('User name or e-mail').fill(user);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Log in' }).click();
  await expect(page).toHaveURL(/\/homepage$/);
}

async function logOut(page) {
  await page.getByRole('button', { name: /^Menu of/ }).click();
  await page.getByRole('menuitem', { name: 'Close session' }).click();
  await expect(page).toHaveURL(/\/gb\/login$/);
}

async function createContract(page, url: string, professional: string, start: string) {
  await open(page, `${url}/gb/modules/bills/contracts`);
  await follow(page.getByRole('link', { name: 'New contract' }));
  await typeDay(page.getByLabel('Start date', { exact: true }), start);
  await pick(page.getByLabel('Professional'), professional);
  await pick(page.getByLabel('Contract type'), 'Artistic');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(popup(page)).toContainText('Contract created successfully');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(start);
  return page.url();
}

test('the first administrator hires a professional, who sees only their own contract, also after a restart', async ({
  page,
  fresh,
}) => {
  await open(page, english(/http\S+register\S+/.exec(fresh.server.output)[0]));
  await page.getByLabel('Name', { exact: true }).fill('Carme');
  await page.getByLabel('E-mail').fill('carme@example.org');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Repeat the password').fill(PASSWORD);
  await page.getByLabel('I accept all terms').check();
  await page.getByRole('button', { name: 'Register' }).click();
  await expect(page.getByRole('button', { name: 'Menu of Carme' })).toContainText('Superadmin');

  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await follow(menu.getByRole('link', { name: 'Users' }));
  await follow(page.getByRole('link', { name: 'Invite a user' }));
  await page.getByLabel('Name', { exact: true }).fill('Uxía');
  await page.getByLabel('Surname').fill('Núñez');
  await page.getByLabel('E-mail').fill('uxia@example.org');
  await page.getByLabel('ID or NIE').fill(' 00000014-z ');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { name: 'Uxía Núñez' })).toBeVisible();

  await follow(menu.getByRole('link', { name: 'Projects' }));
  await follow(page.getByRole('link', { name: 'New project' }));
  await page.getByLabel('Name', { exact: true }).fill('Lúa de Xeada');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { name: 'Lúa de Xeada' })).toBeVisible();

  const colleagues = await createContract(page, fresh.url, 'Carme', '05/11/2026');
  const own = await createContract(page, fresh.url, 'Uxía', '01/10/2026');

  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Gross amount').fill('1,250.50');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(popup(page)).toContainText('Contract updated successfully');
  await expect(page.getByRole('definition').filter({ hasText: '€1,250.50' })).toBeVisible();

  const project = page.getByRole('link', { name: 'Lúa de Xeada' });
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await pick(page.getByRole('dialog').getByLabel('Project'), 'Lúa');
  await page.getByRole('dialog').getByRole('button', { name: 'Link' }).click();
  await expect(project).toBeVisible();
  await page.getByRole('button', { name: 'Unlink' }).click();
  await expect(project).toBeHidden();
  await expect(page.getByText('Project: Lúa de Xeada → —')).toBeVisible();

  const file = await downloaded(page, () => page.getByRole('button', { name: 'Download' }).click());
  expect(file.name).toBe('Contract Uxía Núñez 2026-10-01.pdf');
  expect(await pdfText(file.content)).toMatch(/Uxía Núñez 00000014Z.*01\/10\/2026.*€1,250\.50/);

  const deleted = await createContract(page, fresh.url, 'Uxía', '24/12/2026');
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText('Are you sure you want to delete the contract?');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  const rows = page.locator('tbody tr');
  await expect(rows).toHaveText([/05\/11\/2026.*Carme/, /01\/10\/2026.*Uxía/]);
  await logOut(page);

  await open(page, linkIn(await fresh.mailTo('uxia@example.org')));
  await page.getByLabel('New password').fill(PASSWORD);
  await page.getByLabel('Repeat the password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Save and log in' }).click();
  await expect(page.getByRole('button', { name: 'Menu of Uxía Núñez' })).toBeVisible();

  await fresh.restart();
  expect(fresh.server.output).not.toContain('register');
  await open(page, `${fresh.url}/gb/modules/bills/contracts`);
  await expect(rows).toHaveText([/01\/10\/2026.*Uxía Núñez.*€1,250\.50/]);
  await expect(page.getByRole('link', { name: 'New contract' })).toBeHidden();
  expect((await open(page, colleagues)).status()).toBe(404);
  expect((await open(page, own)).status()).toBe(200);
  await logOut(page);

  await logIn(page, 'carme@example.org');
  expect((await open(page, colleagues)).status()).toBe(200);
  expect((await open(page, deleted)).status()).toBe(404);
});
