import { expect, follow } from './fixtures';

export const step = (page, name: string) => page.getByRole('listitem', { name, exact: true });
export const expectDone = (page, name: string) =>
  expect(step(page, name).getByRole('img', { name: 'Done' })).toBeVisible();

/** Runs one of the open record's actions through its dialog. */
export async function act(page, name: string, fill = async () => {}) {
  await page.getByRole('button', { name, exact: true }).click();
  const dialog = page.getByRole('dialog', { name });
  await fill(dialog);
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
}

/** Follows a step of the checklist, does the work there, and comes back. */
export async function work(page, name: string, verb: string, task: () => Promise<unknown>) {
  const { pathname } = new URL(page.url());
  await follow(step(page, name).getByRole('link', { name: verb, exact: true }));
  await task();
  await page.goBack();
  await expect(page.locator('html')).toHaveAttribute('data-page', pathname.replace('/gb', ''));
}
