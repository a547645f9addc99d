import { DEMO_PASSWORD, expect, follow, open, openAs, PHONE, popup, test } from '@support/browser/fixtures';

const CONTRACTS = '/modules/bills/contracts';

async function fetchPage(demo, path: string, headers = {}) {
  const response = await fetch(demo.url + path, {
    headers: { 'accept-language': 'es', ...headers },
    redirect: 'manual',
  });
  return {
    status: response.status,
    to: response.headers.get('location'),
    cookie: response.headers.get('set-cookie'),
    html: await response.text(),
  };
}

const sessionOf = async (demo, user: string) => ({
  cookie: `tramoia_auth_token=${(await demo.as(user)).token}`,
});

test('the server guards each page with a real status', async ({ demo }) => {
  const [admin, member] = [await sessionOf(demo, 'admin'), await sessionOf(demo, 'user')];
  const forged = { cookie: `tramoia_user=${encodeURIComponent('{"id":1,"role":"super_admin"}')}` };
  for (const [path, headers, status, to] of [
    ['/', {}, 302, '/login'],
    ['/homepage', forged, 302, '/login'],
    ['/gb/users?role=admin', {}, 302, '/gb/login?next=%2Fusers%3Frole%3Dadmin'],
    ['/es-ga/verify-password?token=abc', {}, 302, '/es-ga/verify?token=abc'],
    ...['/login', '/register', '/reset-password', '/verify', '/change'].flatMap((path) => [
      [path, {}, 200, null],
      [path, admin, 302, '/homepage'],
    ]),
    ['/', admin, 302, '/homepage'],
    ['/login?next=//example.org', admin, 302, '/homepage'],
    ['/nowhere', admin, 404, null],
    ['/modules/nowhere', admin, 404, null],
    [`${CONTRACTS}/999999`, admin, 404, null],
    ['/admin', member, 404, null],
    ['/users', member, 404, null],
  ]) {
    expect(await fetchPage(demo, path, headers), path).toMatchObject({ status, to });
  }
  expect((await fetchPage(demo, '/gb/nowhere', admin)).html).toMatch(
    /<h1>Page Not Found<\/h1><p>Page not found/,
  );
});

test('the first HTML holds the rows as text, and the browser does not ask for them again', async ({
  page,
  demo,
}) => {
  const name = '</script><img src=x onerror=alert(1)> {{x}} $t(common.yes)';
  const { id } = await (await demo.as('admin'))('POST', '/api/contacts', { name });
  const { html } = await fetchPage(demo, '/modules/production/contacts', await sessionOf(demo, 'admin'));
  expect(html).toMatch(/<div id="tramoia">.*<td[^>]*><a[^>]*>Concello de Vilaexemplo<\/a>/s);
  expect(html).toContain('<meta name="theme-color" content="#97b450">');
  expect(html).not.toMatch(/<img src=x|Refine Project/);

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openAs(page, demo, 'admin', `/gb/modules/production/contacts/${id}/edit`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Edit: ${name}`);
  expect(requests.filter((url) => !url.startsWith(demo.url) || url.includes('/api/contacts'))).toEqual([]);
});

test('the root picks the browser’s language, unless one was chosen before', async ({ demo }) => {
  expect(await fetchPage(demo, '/', { 'accept-language': 'gl,es;q=0.8' })).toMatchObject({
    to: '/es-ga/login',
    cookie: 'i18n_redirected=es-ga; Max-Age=31536000; Path=/; SameSite=Lax',
  });
  expect((await fetchPage(demo, '/', { 'accept-language': 'gl', cookie: 'i18n_redirected=gb' })).to).toBe(
    '/gb/login',
  );
  expect((await fetchPage(demo, '/', { 'accept-language': 'de' })).to).toBe('/login');
  expect((await fetchPage(demo, '/login', { 'accept-language': 'en' })).html).toMatch(
    /<html lang="es".*"login___es"/s,
  );
  expect((await fetchPage(demo, '/es-ga/login')).html).toMatch(/<html lang="gl".*"login___es-ga"/s);
});

test('a language switch is pending until the page arrives, and is remembered at the next login', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'xoan', `${CONTRACTS}?status=signed`);
  let release;
  await page.route('**/api/profile/*', async (route) => {
    await new Promise((resolve) => (release = resolve));
    await route.continue();
  });
  await page.getByLabel('Idioma de la interfaz').selectOption('es-ga');
  await expect(page.getByLabel('Idioma de la interfaz')).toHaveAttribute('aria-busy', 'true');
  await expect(page.getByRole('progressbar')).toBeAttached();
  await expect.poll(() => release).toBeDefined();
  release();
  await expect(page).toHaveURL(`${demo.url}/es-ga${CONTRACTS}?status=signed`);
  await expect(page.getByText('Quen traballa, cando')).toBeVisible();
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ name: 'i18n_redirected', value: 'es-ga' }),
  );

  await page.context().clearCookies();
  await open(page, `${demo.url}/login?to=https://example.org&next=https://example.org`);
  await page.getByLabel('Usuario o correo').fill('xoan');
  await page.getByLabel('Contraseña').fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Entrar' }).click();
  await expect(page).toHaveURL(`${demo.url}/es-ga/homepage`);
});

test('the snackbar closes by itself, by its button and by a swipe, but not under the pointer', async ({
  page,
  demo,
}) => {
  await page.clock.install();
  await open(page, `${demo.url}/gb/login`);
  await page.getByLabel('User name or e-mail').fill('someone');
  await page.getByLabel('Password').fill('anything');
  await page.clock.pauseAt(Date.now() + 600_000);
  async function failWith(json, text: string) {
    await page.route('**/auth/sessions/login', (route) => route.fulfill({ status: 400, json }), { times: 1 });
    await page.locator('form').evaluate((form) => form.requestSubmit());
    await expect
      .poll(async () => (await page.clock.runFor(1), popup(page).allInnerTexts()))
      .toEqual([expect.stringContaining(text)]);
  }

  await failWith({}, 'Unknown error');
  await expect(page.getByRole('status')).toHaveCSS('z-index', '2000');
  await page.clock.runFor(4_800);
  await expect(popup(page)).toBeVisible();
  await page.clock.runFor(300);
  await expect(popup(page)).toBeHidden();

  await failWith({ errorCode: 'never_heard_of' }, 'never_heard_of');
  const { x, y } = await popup(page).boundingBox();
  await page.mouse.move(x + 20, y + 10);
  await page.clock.runFor(20_000);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 10 - 50);
  await expect(popup(page)).toBeVisible();
  await page.mouse.move(x + 20, y + 10 - 51);
  await expect(popup(page)).toBeHidden();
  await page.mouse.up();

  await failWith({ errorCode: 'forbidden' }, 'You are not allowed to do this (forbidden)');
  await popup(page).getByRole('button', { name: 'Close' }).click();
  await expect(popup(page)).toBeHidden();
});

test('a chunk that fails to load reloads the page once, then shows the error page', async ({
  page,
  demo,
}) => {
  await open(page, `${demo.url}/gb/login`);
  await page.route('**/assets/RecoverPage-*', (route) => route.abort());
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByRole('heading', { name: 'Internal Server Error' })).toBeVisible();
  await expect(page.getByText('Failed to fetch dynamically imported module')).toBeVisible();
  expect([loads, page.url()]).toEqual([1, `${demo.url}/gb/reset-password`]);
});

test('a list that cannot load says so, and tries again', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/gb/modules/production');
  await page.route('**/api/contacts?*', (route) => route.abort(), { times: 1 });
  await follow(page.getByRole('main').getByRole('link', { name: /^Contacts/ }));
  await expect(popup(page)).toContainText('unexpected_error');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('link', { name: 'Concello de Vilaexemplo' })).toBeVisible();
  await expect(page.getByRole('progressbar')).not.toBeAttached();
});

test('each role has its label and its colour', async ({ page, demo }) => {
  await openAs(page, demo, 'admin', '/users?size=100');
  for (const [label, colour] of Object.entries({
    Administrador: 'orange',
    Editor: 'teal',
    Usuario: 'primary',
    Colaborador: 'grey',
    Superadmin: 'blue',
  })) {
    await expect(page.getByRole('table').getByText(label, { exact: true }).first()).toHaveClass(
      `badge badge-${colour}`,
    );
  }
});

test('on a phone the menu is a drawer', async ({ page, demo }) => {
  await page.setViewportSize(PHONE);
  await openAs(page, demo, 'user', '/gb/homepage');
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await expect(menu).toBeHidden();
  await page.getByRole('button', { name: 'Open the menu' }).click();
  await follow(menu.getByRole('link', { name: 'Bills' }));
  await follow(menu.getByRole('link', { name: 'Contracts' }));
  await expect(menu).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Contracts' })).toBeVisible();

  await page.getByRole('button', { name: 'Open the menu' }).click();
  await menu.getByRole('link', { name: 'Contracts' }).click();
  await expect(menu).toBeHidden();
});
