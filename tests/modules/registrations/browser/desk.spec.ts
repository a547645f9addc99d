import { expect } from '@playwright/test';
import { addDays } from '@platform/domain/dates';
import { monthOf, shiftMonth } from '@platform/domain/months';
import { act } from '@support/browser/checklist';
import { downloaded, open, openAs, test } from '@support/browser/fixtures';

test('a week’s 120 movements take under ten clicks, a substitution is annulled, and the month is closed', async ({
  page,
  fresh,
}) => {
  const api = await fresh.firstAdmin();
  const post = (path: string, body = {}) => api('POST', `/api/${path}`, body);
  const { today } = await api('GET', '/api/homepage');
  await api('PATCH', '/api/settings/organisation', { name: 'Beiramar', taxId: 'F99999021' });
  await api('PATCH', '/api/settings/social-security', {
    authorisation: '00000001',
    artistsAccount: '28100000122',
    agreementCode: '99002255011981',
    artistic: '407',
  });
  const codes = {
    dni: '00000001R',
    socialSecurityNumber: '281000000117',
    contributionGroup: '3',
    occupationCode: '2932',
    categoryCode: '6100747',
    collectiveCode: '971',
  };
  const people = [];
  for (let index = 0; index < 11; index++)
    people.push((await post('users', { name: `Artist ${index}`, ...codes })).id);
  const project = await post('projects', {
    name: 'Orquestra',
    members: people.slice(0, 10).map((userId) => ({ userId })),
  });
  const first = await post('bookings', { date: addDays(today, 1), projectId: project.id });
  const { bookingIds } = await post(`bookings/${first.id}/repeat`, {
    dates: [2, 3, 4, 5, 6].map((days) => addDays(today, days)),
  });
  await post('bookings/steps', { step: 'confirm', bookingIds: [first.id, ...bookingIds] });

  await openAs(page, fresh, 'first', '/gb/modules/bills/social-security');
  await page.evaluate(() =>
    document.addEventListener('mousedown', () => (window.clicks = (window.clicks ?? 0) + 1)),
  );
  await page.getByRole('button', { name: 'Tick all (120)' }).click();
  const { content } = await downloaded(page, () => act(page, 'AFI file'));
  expect(String(content).match(/^FAB/gm)).toHaveLength(120);
  await act(page, 'Mark as done');
  await expect(page.getByText('Nothing is due')).toBeVisible();
  expect(await page.evaluate(() => window.clicks)).toBe(5);

  await post(`bookings/${first.id}/substitute`, { outId: people[0], inId: people[10] });
  await open(page, page.url());
  await expect(page.getByRole('row', { name: /Artist 0.*Annul/ })).toHaveCount(2);
  await expect(page.getByRole('row', { name: /Artist 10.*Register/ })).toHaveCount(1);

  const month = shiftMonth(monthOf(today), -1);
  await post('payrolls', { professionalId: people[1], date: `${month}-10`, grossCents: 180_00 });
  await open(page, `${fresh.url}/gb/modules/bills/payrolls/months?month=${month}`);
  await act(page, 'Approve and adjust');
  await act(page, 'Close the month');
  await expect(page.getByText(/^Closed on/)).toBeVisible();
  expect((await downloaded(page, () => page.getByRole('button', { name: 'Artist 1' }).click())).name).toMatch(
    /\.pdf$/,
  );
});
