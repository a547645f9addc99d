import { addDays, dayAt, formatDay } from '@platform/domain/dates';
import { act, expectDone, step, work } from '@support/browser/checklist';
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

const DESKTOP = { width: 1366, height: 900 };

const today = () => dayAt(new Date(), 'Europe/Madrid');

test('a booking goes from request to settled, through a member, an editor and an admin', async ({
  page,
  demo,
}) => {
  const api = await demo.as('admin');
  const [member] = await api('GET', '/api/users?username=user');
  await api('POST', '/api/projects', { name: 'Solo de Uxía', members: [{ userId: member.id }] });
  let path;

  await test.step('the member asks from a phone', async () => {
    await page.setViewportSize(PHONE);
    await openAs(page, demo, 'user', '/gb/homepage');
    await follow(page.getByRole('link', { name: 'Request a booking' }));
    await typeDay(page.getByLabel('Date', { exact: true }), formatDay(addDays(today(), 1)));
    await page.getByLabel('Time').fill('21:30');
    await pick(page.getByLabel('Project', { exact: true }), 'Solo de Uxía');
    await page.getByLabel('Place').fill('Praza Maior');
    await page.getByLabel('Charge').fill('600');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Pick one of your contacts or type who is hiring')).toBeVisible();
    await page.getByLabel('Producer’s name').fill('os do Muíño');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Waiting for the office to confirm it.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Confirm' })).toHaveCount(0);
    path = new URL(page.url()).pathname;
  });

  await test.step('the editor confirms it and prepares the papers', async () => {
    await page.setViewportSize(DESKTOP);
    await openAs(page, demo, 'editor', '/gb/homepage');
    await follow(page.getByRole('link', { name: /booking requests? to confirm/ }));
    await follow(page.locator(`a[href="${path}"]`));
    await expect(page.getByText('pick the contact that stands for “os do Muíño”')).toBeVisible();
    await act(page, 'Confirm', (dialog) => pick(dialog.getByLabel('Producer'), 'Muíño'));
    await work(page, 'Contracts signed', 'Sign', async () => {
      await act(page, 'Mark as signed');
      await act(page, 'Record registration', (dialog) =>
        typeDay(dialog.getByRole('textbox'), formatDay(today())),
      );
    });
    await work(page, 'Route sheet confirmed', 'Publish', () => act(page, 'Publish'));
    for (const name of ['Contracts signed', 'Registered with Social Security', 'Safety ready'])
      await expectDone(page, name);
    await expect(step(page, 'Invoiced')).toContainText('The invoice is a draft');
    await expect(page.getByRole('link', { name: 'Issue', exact: true })).toHaveCount(0);
  });

  await test.step('the member confirms the sheet that was mailed', async () => {
    const sheetMail = () =>
      demo.smtp
        .to(member.email)
        .find(({ text }) => text.includes('Solo de Uxía') && text.includes('/routesheets/'));
    await expect.poll(sheetMail).toBeDefined();
    await page.setViewportSize(PHONE);
    await openAs(page, demo, 'user', `/gb${/\/modules\S+/.exec(sheetMail().text)[0]}`);
    await expect(page.getByText('21:30')).toBeVisible();
    await page.getByRole('button', { name: 'Confirm reading' }).click();
    await expect(page.getByText('You have confirmed version 1.')).toBeVisible();
    const { content } = await downloaded(page, () =>
      page.getByRole('button', { name: 'Add to calendar' }).click(),
    );
    expect(String(content)).toContain('LOCATION:Praza Maior');
  });

  await test.step('the admin invoices, collects and settles', async () => {
    await page.setViewportSize(DESKTOP);
    await openAs(page, demo, 'admin', path);
    await work(page, 'Invoiced', 'Issue', () => act(page, 'Issue'));
    await expect(step(page, 'Collected')).toContainText('€726.00 outstanding');
    await work(page, 'Collected', 'Record payment', () => act(page, 'Record payment'));
    await work(page, 'Settled', 'Settle', async () => {
      await page.getByRole('button', { name: 'Save' }).click();
      await act(page, 'Approve');
      await expect(popup(page)).toContainText('Settlement approved');
    });
    await expect(page.getByText('7 of 7')).toBeVisible();
  });

  await test.step('the member follows their money to the payslip', async () => {
    await page.setViewportSize(PHONE);
    await openAs(page, demo, 'user', path);
    const money = page.locator('.money-track');
    await expect(money).toContainText('Your share is approved and awaits its transfer.');
    const amount = await money.getByRole('link').innerText();
    await follow(money.getByRole('link'));
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Uxía');
    await expect(page.getByText(amount).first()).toBeVisible();
  });
});
