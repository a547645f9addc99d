import { expect, follow, openAs, test } from '@support/browser/fixtures';

test('the chart is drawn without moving the page, and its figures lead to their lists', async ({
  page,
  demo,
}) => {
  await openAs(page, demo, 'partner', '/gb/homepage');
  const chart = page.getByRole('img', { name: /^Bar chart/ });
  const isDrawn = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => chart.evaluate(isDrawn)).toBe(true);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });
  expect(shift).toBeLessThan(0.01);

  await page.getByText('Show as a table').press('Enter');
  await expect(page.getByRole('row')).toHaveCount(13);
  const collected = page.getByRole('link', { name: /^Collected in 12 months/ });
  const amount = await collected.locator('strong').innerText();
  await follow(collected);
  await expect(page.getByRole('definition')).toHaveText(amount);
});

test('the calendar turns its months and opens a booking', async ({ page, demo }) => {
  const api = await demo.as('editor');
  const [project] = await api('GET', '/api/projects?name=Teatro do Farol');
  await api('POST', '/api/bookings', { date: '2040-03-04', projectId: project.id, place: 'Adro da igrexa' });
  await openAs(page, demo, 'user2', '/es-ga/projects/bookings/calendar?month=2040-02');
  await expect(page.getByRole('heading', { name: 'Febreiro 2040' })).toBeVisible();
  await page.getByRole('link', { name: 'Mes seguinte' }).click();
  await follow(page.getByRole('link', { name: /Adro da igrexa/ }));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Teatro do Farol · 04/03/2040');
});
