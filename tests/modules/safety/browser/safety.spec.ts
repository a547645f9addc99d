import {
  downloaded,
  expect,
  follow,
  openAs,
  PHONE,
  pick,
  popup,
  test,
  typeDay,
} from '@support/browser/fixtures';
import { pdfText } from '@support/files';

const SECURITY = '/gb/modules/security';

test('the office asks for training on a booking, and the member earns it from a phone', async ({
  page,
  demo,
}) => {
  const [admin, member] = [await demo.as('admin'), await demo.as('lucia')];
  const { id: userId } = await member('GET', '/api/profile');
  const project = await admin('POST', '/api/projects', { name: 'Safety drill' });
  const booking = await admin('POST', '/api/bookings', {
    date: '2099-06-01',
    projectId: project.id,
    lineup: [{ userId }],
  });
  const certificate = { userId, course: 'Lifting', topic: 'manual_handling', date: '2020-01-01' };
  await admin('POST', '/api/training', certificate);
  const course = await admin('POST', '/api/academy', {
    title: 'Driving home',
    topic: 'road_safety',
    lessons: [{ title: 'Rest', body: 'Stop **often**. <b>Really</b>.' }],
    questions: [{ question: 'Feeling sleepy?', optionA: 'Speed up', optionB: 'Pull over', answer: 'b' }],
  });
  await admin('POST', `/api/academy/${course.id}/publish`, {});
  const bookingPage = `/gb/projects/bookings/${booking.id}`;

  await openAs(page, demo, 'editor', bookingPage);
  await follow(page.getByRole('link', { name: 'Assess this booking' }));
  await page.getByLabel('Title').fill('Night drive');
  await typeDay(page.getByLabel('Date', { exact: true }), '01/01/2020');
  await page.getByLabel('Hazard', { exact: true }).fill('Falling asleep');
  await pick(page.getByLabel('Probability'), 'Medium');
  await pick(page.getByLabel('Consequence'), 'Extremely');
  await page.getByLabel('Road safety').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(
    page
      .getByRole('row', { name: /^Medium/ })
      .getByRole('cell')
      .last(),
  ).toHaveText('Important1');

  await page.setViewportSize(PHONE);
  await openAs(page, demo, 'lucia', bookingPage);
  await expect(page.getByText('Not ready', { exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Safety pack' })).toHaveCount(0);
  await follow(page.getByRole('link', { name: 'Road safety' }));
  await follow(page.getByRole('link', { name: 'Driving home' }));
  await expect(page.getByText('Stop often. <b>Really</b>.')).toBeVisible();
  const rendered = await page.request.get(page.url());
  expect(await rendered.text()).toContain('"optionB"');
  expect(await rendered.text()).not.toContain('"answer"');
  for (const [option, outcome] of [
    ['Speed up', 'Not yet: you got 0 out of 1'],
    ['Pull over', 'with 1 out of 1'],
  ]) {
    await page.getByRole('radio', { name: option }).check();
    await page.getByRole('button', { name: 'Hand in the quiz' }).click();
    await expect(page.getByRole('alert').filter({ hasText: outcome })).toBeVisible();
  }

  await openAs(page, demo, 'editor', bookingPage);
  const pack = await downloaded(page, () => page.getByRole('button', { name: 'Safety pack' }).click());
  expect(await pdfText(pack.content)).toMatch(
    /everyone holds.*Lucía Barreiro Gil.*Driving home.*Falling asleep/,
  );
});

test('a gap in the grid opens a filled form, and the person acknowledges the record', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'editor', `${SECURITY}/training/grid`);
  await follow(page.getByRole('link', { name: 'Record “Primeiros auxilios” for Antón Blanco Ferreiro' }));
  await typeDay(page.getByLabel('Date', { exact: true }), '01/02/2020');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Antón Blanco Ferreiro · Primeiros auxilios · 01/02/2020',
  );
  await expect(page.getByRole('button', { name: 'Acknowledge attendance' })).toHaveCount(0);

  await openAs(page, demo, 'anton', new URL(page.url()).pathname);
  await page.getByRole('button', { name: 'Acknowledge attendance' }).click();
  await expect(popup(page)).toContainText('Training acknowledged');
});
