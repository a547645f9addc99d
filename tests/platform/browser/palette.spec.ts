import { violationsIn } from '@support/browser/axe';
import { DEMO_PASSWORD, downloaded, expect, openAs, PHONE, popup, test } from '@support/browser/fixtures';
import { pdfText } from '@support/files';

const CONTRACTS = '/gb/modules/bills/contracts';

const palette = (page) => page.getByRole('dialog', { name: 'Command palette' });
const section = (page, name: string) =>
  palette(page).getByRole('group', { name, exact: true }).getByRole('option');

async function openPalette(page, typed = '') {
  await page.keyboard.press('Control+k');
  await expect(page.locator('.palette input')).toBeFocused();
  await page.keyboard.type(typed);
}

/** Presses Enter at once, without waiting for the results. */
async function run(page, typed: string) {
  await openPalette(page, typed);
  await page.keyboard.press('Enter');
  await expect(page.locator('.palette')).toBeHidden();
}

async function chooseByTyping(page, text: string) {
  await page.keyboard.type(text);
  await expect(page.locator('.ant-select-dropdown:visible .ant-select-item-option-active')).toContainText(
    text,
  );
  await page.keyboard.press('Enter');
  await expect(page.locator('.ant-select-dropdown:visible')).toHaveCount(0);
}

async function tabTo(page, control) {
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}

const findings = async (page) => violationsIn(page, '[role=dialog]');

test('a contract is created, found and downloaded without the mouse', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/homepage');
  await run(page, 'new contract');
  await expect(page.getByLabel('Start date', { exact: true })).toBeFocused();
  await page.keyboard.type('17/03/2031');
  await tabTo(page, page.getByLabel('Professional'));
  await chooseByTyping(page, 'Seoane');
  await tabTo(page, page.getByLabel('Contract type'));
  await chooseByTyping(page, 'Artistic');
  await tabTo(page, page.getByRole('button', { name: 'Save' }));
  await page.keyboard.press('Enter');
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Xoán Seoane Mato · 17/03/2031');

  await run(page, 'directory');
  await expect(title).toHaveText('Directory');
  await run(page, 'contract XOAN 2031');
  await expect(title).toHaveText('Xoán Seoane Mato · 17/03/2031');
  const file = await downloaded(page, () => run(page, 'download'));
  expect(await pdfText(file.content)).toMatch(/Xoán Seoane Mato.*17\/03\/2031/);

  await run(page, 'link');
  const dialog = page.getByRole('dialog', { name: 'Link' });
  await expect(dialog).toBeVisible();
  await expect(dialog.getByLabel('Project')).toBeFocused();
  await chooseByTyping(page, 'Farol');
  await tabTo(page, dialog.getByRole('button', { name: 'Link' }));
  await page.keyboard.press('Enter');
  await expect(popup(page)).toContainText('Contract linked');
});

async function draftContract(demo) {
  const admin = await demo.as('admin');
  const [{ id: professionalId }] = await admin('GET', '/api/users?username=anton');
  return admin('POST', '/api/contracts', { professionalId, startDate: '2032-01-05', contractType: 'member' });
}

test('an editor is offered nothing that they may not do', async ({ page, demo }) => {
  await openAs(page, demo, 'editor', `${CONTRACTS}/${(await draftContract(demo)).id}`);
  await openPalette(page);
  await expect(section(page, 'On this page')).toHaveText([
    'Mark as signed',
    'Record registration',
    'Remind to sign',
    'Link',
    'Annul',
    'Download',
    'Edit',
  ]);
  const offered = (await palette(page).getByRole('option').allInnerTexts()).join('\n');
  expect(offered).toContain('New invoice');
  expect(offered).not.toMatch(/Delete|Users|Invite|Administration|Health/i);

  await page.keyboard.type('anton@example.org');
  await expect(palette(page).getByRole('status')).toHaveText('0 results');

  const admin = await demo.as('admin');
  const [{ id: producerId }] = await admin('GET', '/api/contacts?kind=public_body');
  const lines = [{ description: 'Concert', quantity: 1, unitPriceCents: 10_000, vatRate: 21 }];
  const draft = await admin('POST', '/api/invoices', { producerId, concept: 'Concert', lines });
  for (const [account, issues] of [
    ['editor', 0],
    ['admin', 1],
  ]) {
    await openAs(page, demo, account, `/gb/modules/bills/invoices/${draft.id}`);
    await openPalette(page);
    await expect(section(page, 'On this page').filter({ hasText: /^Edit$/ })).toHaveCount(1);
    await expect(section(page, 'On this page').filter({ hasText: /^Issue$/ })).toHaveCount(issues);
  }
});

test('a partner is offered nothing but reading', async ({ page, demo }) => {
  await openAs(page, demo, 'partner', `${CONTRACTS}/${(await draftContract(demo)).id}`);
  await openPalette(page);
  await expect(section(page, 'On this page')).toHaveText(['Download']);
  await expect(section(page, 'Create')).toHaveCount(0);
  const screens = (await section(page, 'Go to').allInnerTexts()).join('\n');
  expect(screens).toContain('Invoices');
  expect(screens).not.toMatch(/Users|Administration|Health|Protective|Training|My challenges/);
  await page.keyboard.press('Escape');

  await run(page, 'cartel decimo');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cartel para o décimo aniversario');
  await expect(page.locator('.ant-page-header-heading').getByRole('button')).toHaveCount(0);
  await openPalette(page);
  await expect(section(page, 'On this page')).toHaveCount(0);
});

test('recent records come first, and the next account in the tab sees none of them', async ({
  page,
  demo,
}) => {
  const [{ taxId }] = await (await demo.as('admin'))('GET', '/api/contacts?name_like=producions');
  await openAs(page, demo, 'admin', '/gb/settings');
  for (const [typed, name] of [
    [`${taxId[0]}-${taxId.slice(1)}`.toLowerCase(), 'Muíño Producións, S.L.'],
    ['asemblea orde', /^Asemblea/],
    ['directory', 'Directory'],
  ]) {
    await run(page, typed);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
  await openPalette(page);
  await expect(section(page, 'Recent')).toHaveText([/^Asemblea/, /^Muíño/]);
  await expect(palette(page).getByRole('option', { selected: true })).toHaveText(/^Asemblea/);
  await page.keyboard.press('Escape');

  await run(page, 'log out');
  await page.getByLabel('User name or e-mail').fill('user2');
  await page.getByLabel('Password').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/homepage$/);
  await expect(page.locator('.palette-button')).toBeVisible();
  await openPalette(page);
  await expect(palette(page).getByRole('listbox')).toHaveAttribute('aria-busy', 'false');
  await expect(section(page, 'Recent')).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Muíño|Asemblea/);
});

test('the palette switches theme and language, lists the shortcuts and passes axe', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'lucia', '/gb/modules/network/directory');
  await page.getByRole('searchbox').focus();
  await openPalette(page);
  expect(await findings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.press('?');
  await expect(page.getByRole('searchbox')).toHaveValue('?');

  await run(page, 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('main').focus();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Select the row');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.setViewportSize(PHONE);
  await page.getByRole('button', { name: 'Search or go to' }).click();
  await palette(page).getByRole('combobox').fill('lucia');
  await expect(section(page, 'Directory')).toHaveText(['Lucía Barreiro Gil']);
  expect(await findings(page)).toEqual([]);
  await palette(page).getByRole('combobox').fill('zzzz');
  await expect(palette(page).getByRole('status')).toHaveText('0 results');
  expect(await findings(page)).toEqual([]);

  await palette(page).getByRole('combobox').fill('idioma');
  await palette(page)
    .getByRole('option', { name: /Galego/ })
    .click();
  await expect(page).toHaveURL(/\/es-ga\/modules\/network\/directory/);
  await page.locator('html[lang=gl][data-ready]').waitFor({ state: 'attached' });
  await openPalette(page, 'SAIR');
  await expect(page.locator('.palette').getByRole('option').first()).toHaveText('Pechar sesión');
});

test('a screen comes before the settings tab of the same name', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/homepage');
  await run(page, 'nominas');
  await expect(page).toHaveURL(/modules\/bills\/payrolls$/);
});
