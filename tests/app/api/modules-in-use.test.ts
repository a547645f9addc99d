import { beforeAll, expect, test } from 'vitest';
import { menu } from '@app/menu';
import { SWITCHES } from '@app/switches';
import { webModules } from '@app/web-modules';
import { allResources, allSettings } from '@platform/domain/registry';
import { accountPages } from '@platform/web/routes';
import { useApp } from '@support/app';
import { setStage } from '@support/bookings';

const app = useApp();
const setAll = (isOn: boolean) =>
  app.admin.configure(
    'modules-in-use',
    Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, isOn])),
  );

let stage, booking, sheet;

beforeAll(async () => {
  app.setNow('2026-10-07T10:00:00Z');
  stage = await setStage(app);
  ({ booking, sheet } = await stage.confirmed({ date: '2026-10-09' }));
});

/** What the screens are told to offer. */
async function offered() {
  const names = (rows, key = 'name') => rows.map((row) => row[key]);
  const { tasks } = await app.admin.read('/api/homepage');
  return {
    tasks: names(tasks),
    registersAt: tasks.find(({ name }) => name === 'unregistered').workPath,
    steps: names((await app.admin.read(`/api/bookings/${booking.id}/checklist`)).steps),
    found: names(await app.admin.read('/api/search?q=lua'), 'resource'),
    guides: names(await app.admin.read('/api/guides')),
  };
}

test('every path of a switch, and every name in the menu and among the rare fields, exists', () => {
  const paths = [
    ...accountPages(webModules).map(({ path }) => path),
    ...allSettings().map(({ name }) => `/admin/${name}`),
  ];
  expect(paths).toEqual(expect.arrayContaining(Object.values(SWITCHES).flat()));
  expect(paths).toEqual(
    expect.arrayContaining(
      Object.values(menu.adminGroups)
        .flat()
        .map((name) => `/admin/${name}`),
    ),
  );
  const entries = [...allResources(), ...webModules.flatMap((module) => module.menu ?? [])];
  expect(entries.map(({ name }) => name)).toEqual(
    expect.arrayContaining(Object.values(menu.menuGroups).flat()),
  );
  for (const [owner, names] of webModules.flatMap(({ rareFields = {} }) => Object.entries(rareFields))) {
    const { fields } = [...allResources(), ...allSettings()].find(({ name }) => name === owner);
    expect(Object.keys(fields)).toEqual(expect.arrayContaining(names));
  }
});

test('all are on until an admin says otherwise', async () => {
  expect((await app.user.read('/api/profile')).switchedOff).toEqual([]);
  expect((await app.editor.patch('/api/settings/modules-in-use', { news: false })).status).toBe(403);
  await app.admin.configure('modules-in-use', { news: false });
  expect((await app.user.read('/api/profile')).switchedOff).toEqual(['news']);
});

test('one that is off leaves the homepage, checklists, search and guides, and comes back whole', async () => {
  await setAll(true);
  const before = await offered();
  expect(before).toMatchObject({
    tasks: expect.arrayContaining(['unpublished']),
    found: expect.arrayContaining(['routesheets']),
  });

  await setAll(false);
  const { guides, ...after } = await offered();
  expect(after).toEqual({
    tasks: ['unregistered'],
    registersAt: undefined,
    steps: ['signed', 'registered', 'invoiced', 'collected', 'settled'],
    found: before.found.filter((name) => !['routesheets', 'registrations'].includes(name)),
  });
  expect(guides).toEqual(expect.arrayContaining(['choose-the-modules', 'confirm-a-booking']));
  for (const gone of ['publish-a-route-sheet', 'pay-by-transfer', 'take-part'])
    expect(guides).not.toContain(gone);

  await app.admin.configure('modules-in-use', { news: true });
  expect((await offered()).guides).toContain('take-part');
  await setAll(true);
  expect(await offered()).toEqual(before);
});

test("its API answers as ever, with each role's rights", async () => {
  await setAll(false);
  expect(await app.editor.act('routesheets', sheet.id, 'publish')).toMatchObject({ status: 'published' });
  expect(await app.user.read('/api/routesheets')).toMatchObject([{ id: sheet.id }]);
  expect(await app.user2.read('/api/routesheets')).toEqual([]);
  expect((await stage.confirmed({ date: '2026-11-09' })).sheet).toMatchObject({ status: 'draft' });
});

test('a member is told that a sheet is being prepared, and gets no link to its draft', async () => {
  await setAll(true);
  const { id } = (await stage.confirmed({ date: '2026-11-10' })).booking;
  const { steps } = await app.user.read(`/api/bookings/${id}/checklist`);
  expect(steps).toContainEqual({ name: 'sheet', state: 'pending', detail: 'sheet_in_preparation' });
});
