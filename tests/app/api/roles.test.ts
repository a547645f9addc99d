import { beforeAll, describe, expect, test } from 'vitest';
import { seedDemo } from '@app/seed-demo';
import { loadActor } from '@modules/accounts/server/actors';
import { allResources, allSettings } from '@platform/domain/registry';
import { openSession } from '@platform/server/auth/sessions';
import { actingAs, inTransaction } from '@platform/server/context';
import { remove } from '@platform/server/crud/operations';
import { useApp } from '@support/app';

/**
 * What each role may do, written out from the product's rules and not from the declarations.
 * `read` is every row and `some` a part of them; any other word may be done to at least one row of the demo.
 * A super_admin has the admin's column.
 */
const ALL = 'read create update delete';
const EDIT = 'read create update';
const BOOK = 'import confirm redraft complete substitute join-tour decline';
const REDO = 'recalculate replace';
const CONTENT = 'publish unpublish';

// prettier-ignore
const TABLE = {
  // resource:          [admin, editor, partner, user]
  contracts:            [`${ALL} import sign register link unlink remind annul`, `${EDIT} import sign register link unlink remind annul`, 'read', 'some accept'],
  invoices:             [`${ALL} import issue correct payments undo-payment send duplicate use-credit remind promise present withdraw write-off undo-write-off`, `${EDIT} duplicate send remind promise present`, 'read', 'some'],
  payrolls:             [`${ALL} import approve pay unpay void ${REDO}`, `${EDIT} import ${REDO}`, 'read', 'some'],
  settlements:          [`${ALL} approve pay unpay void draft-invoices ${REDO}`, `${EDIT} draft-invoices ${REDO}`, 'read', 'some'],
  purchases:            [`${ALL} import approve payments undo-payment correct reopen void stop-repeating`, `${EDIT} import`, 'read', 'some create update delete'],
  advances:             ['read create import void', '', 'read', 'some'],
  entries:              ['read create reverse', '', 'read', ''],
  'opening-balances':   [`${ALL} import`, '', 'read', ''],
  registrations:        ['read complete reopen', 'read complete reopen', 'read', 'some'],
  filings:              ['read withdraw', 'read withdraw', 'read', ''],
  'tax-forms':          [`${ALL} import accept apply forecast`, 'empty list create', '', 'some create update delete'],
  'filed-returns':      ['read create carry withdraw', '', 'read', ''],
  'bank-rules':         [ALL, '', '', ''],
  projects:             [`${ALL} import`, `${EDIT} import`, 'read', 'some'],
  bookings:             [`${ALL} ${BOOK} cancel set-due correct-excess`, `${EDIT} ${BOOK}`, 'read', 'some create update withdraw'],
  quotes:               [`${ALL} send accept decline revise`, `${EDIT} send accept decline revise`, 'read', 'some'],
  tours:                [`${ALL} confirm change invoice settle approve`, `${EDIT} confirm change invoice settle`, 'read', 'some'],
  absences:             [`${ALL} import`, `${EDIT} import`, '', 'some create update delete'],
  routesheets:          [`${ALL} publish withdraw`, `${EDIT} publish withdraw`, 'read', 'some confirm'],
  contacts:             [`${ALL} import`, `${EDIT} import`, 'read', 'some create update delete'],
  trips:                [`${ALL} import approve reject reopen`, `${EDIT} import`, 'read', 'some create update delete'],
  clipping:             [`${ALL} import`, `${EDIT} import`, 'read', 'some create update delete'],
  material:             [`${ALL} import`, `${EDIT} import`, 'read', 'some create update delete'],
  news:                 [`${ALL} import ${CONTENT}`, `${EDIT} import ${CONTENT}`, 'some', 'some'],
  regulations:          [`${ALL} import ${CONTENT} acknowledge`, `${EDIT} import ${CONTENT} acknowledge`, 'some', 'some acknowledge'],
  challenges:           [`${ALL} import ${CONTENT} close reopen join submit leave`, `${EDIT} import ${CONTENT} close reopen join submit leave`, 'some', 'some join submit leave'],
  employment:           [`${ALL} import ${CONTENT} close reopen apply withdraw`, `${EDIT} import ${CONTENT} close reopen apply withdraw`, 'some', 'some apply withdraw'],
  academy:              [`${ALL} import ${CONTENT} complete`, `${EDIT} import ${CONTENT} complete`, 'some', 'some complete'],
  'risk-analysis':      [`${ALL} import`, `${EDIT} import`, 'read', 'some'],
  ppe:                  [`${ALL} import`, `${EDIT} import`, '', 'some acknowledge'],
  training:             [`${ALL} import`, `${EDIT} import`, '', 'some acknowledge'],
  'health-monitoring':  [ALL, '', '', 'some consent refuse'],
  directory:            ['read', 'read', 'read', 'read'],
  'challenge-entries':  ['read delete', 'read', '', 'some'],
  'employment-applications':     ['read delete accept reject', 'read accept reject', '', 'some'],
  'regulation-acknowledgements': ['read delete', 'read', '', 'some'],
  'rate-tables':        [ALL, '', '', ''],
  transfers:            ['read create pay confirm-ibans withdraw', '', '', ''],
  'bank-statements':    ['read delete', '', '', ''],
  'bank-movements':     ['read confirm match ignore reopen', '', '', ''],
  users:                [`${ALL} import approve disable enable restore-password invite anonymise erase-identity`, 'some', '', 'some'],
};

const COLUMNS = { superadmin: 0, admin: 0, editor: 1, partner: 2, user: 3 };
const STALE = { version: -1 };

const app = useApp({ accounts: {} });
const isAllowed = ({ status }) => (expect(status).toBeLessThan(500), status !== 403 && status !== 404);

beforeAll(async () => {
  await seedDemo(app.services);
  for (const { id, username } of await app.services.db
    .selectFrom('users')
    .select(['id', 'username'])
    .execute()) {
    app[username] = { ...app.withToken(await openSession(app.ctx(), id)), id };
  }
  const { tables } = await app.admin.read('/api/payrolls/terms');
  await app.admin.create('rate-tables', { ...tables[0], validFrom: '2040-01-01' });
});

/** Deletes for real, and undoes it. */
async function tryDelete(account, resource, id: number) {
  const ctx = actingAs(app.ctx(), await loadActor(app.ctx(), account.id));
  const undone = inTransaction(ctx, (within) =>
    remove(within, resource, id).then(() => Promise.reject({ status: 200 })),
  );
  return undone.catch((outcome) => outcome);
}

/** Every request is one that changes nothing: if it gets past access, it fails for its body. */
async function observe(account, resource) {
  const base = `/api/${resource.name}`;
  const every = await app.superadmin.read(base);
  const listed = await account.get(base);
  const visible = new Set(listed.status === 200 ? listed.body.map(({ id }) => id) : []);
  const able = [];
  if (listed.status === 200)
    able.push(visible.size === every.length ? 'read' : visible.size > 0 ? 'some' : 'empty list');
  for (const read of ['totals', 'export?format=csv'])
    expect((await account.get(`${base}/${read}`)).status, read).toBe(listed.status);
  if (isAllowed(await account.post(base, { unknown: 1 }))) able.push('create');
  if (isAllowed(await account.postFile(`${base}/import?dryRun=true`, 'empty.csv', ''))) able.push('import');

  const attempts = {
    update: (id) => account.patch(`${base}/${id}`, STALE),
    delete: (id) => tryDelete(account, resource, id),
    ...Object.fromEntries(
      Object.keys(resource.actions ?? {}).map((verb) => [
        verb,
        (id) => account.post(`${base}/${id}/${verb}`, STALE),
      ]),
    ),
  };
  const hidden = every.find(({ id }) => !visible.has(id));
  for (const [name, attempt] of Object.entries(attempts)) {
    if (hidden) expect((await attempt(hidden.id)).status, `${name} on a hidden row`).toBe(404);
    for (const id of visible) {
      if (!isAllowed(await attempt(id))) continue;
      able.push(name);
      break;
    }
  }
  for (const end of hidden ? ['', 'history', 'warnings', ...Object.keys(resource.downloads ?? {})] : []) {
    expect(
      (await account.get(`${base}/${hidden.id}${end && `/${end}`}`)).status,
      `${end} of a hidden row`,
    ).toBe(404);
  }
  return able.sort();
}

test('the table covers every resource', () => {
  expect(Object.keys(TABLE).sort()).toEqual(
    allResources()
      .map(({ name }) => name)
      .sort(),
  );
});

describe.each(allResources())('$name', (resource) => {
  test.each(Object.entries(COLUMNS))('as %s', async (username, column) => {
    const expected = TABLE[resource.name][column].split(' ').filter(Boolean).sort();
    expect((await observe(app[username], resource)).join(' ')).toBe(expected.join(' '));
  });
});

test('settings are for admins', async () => {
  for (const { name } of allSettings()) {
    const statusesOf = async (account) => [
      (await account.get(`/api/settings/${name}`)).status,
      (await account.patch(`/api/settings/${name}`, STALE)).status,
    ];
    expect(await statusesOf(app.admin), name).toEqual([200, 409]);
    for (const account of [app.editor, app.partner, app.user])
      expect(await statusesOf(account), name).toEqual([403, 403]);
  }
});

test('an account that awaits approval is kept out of the directory', async () => {
  expect((await app.pablo.get('/api/directory')).status).toBe(403);
});

test('without a session, only the routes that lead to one answer', async () => {
  const open = [];
  for (const [path, methods] of Object.entries((await app.guest.read('/api/openapi.json')).paths)) {
    for (const method of Object.keys(methods)) {
      if ((await app.guest.call(method.toUpperCase(), path.replace(/{\w+}/g, '1'))).status !== 401)
        open.push(path);
    }
  }
  expect(open.sort()).toEqual([
    '/api/installation',
    '/api/openapi.json',
    '/api/password/forgot',
    '/api/password/link',
    '/api/password/reset',
    '/api/terms',
    '/auth/sessions/login',
    '/auth/sessions/logout',
    '/auth/sessions/passkey-options',
    '/auth/sessions/sign_up',
    '/health',
    '/public/calendars/{token}',
    '/public/{token}',
    '/public/{token}/answer',
    '/public/{token}/file',
  ]);
});
