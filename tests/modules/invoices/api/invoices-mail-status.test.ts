import { afterAll, expect, test } from 'vitest';
import { useBilling } from '@support/billing';
import { startSmtp } from '@support/smtp';

const unknownUser = Object.assign(new Error('5.1.1 No such user'), { responseCode: 550 });
const smtp = await startSmtp(0, {
  onRcptTo: ({ address }, _session, done) => done(address.startsWith('nobody') ? unknownUser : undefined),
});
afterAll(() => smtp.close());
const app = useBilling({ env: { SMTP_URL: smtp.url } });

test('an invoice says whether its latest mail is queued, failed or sent', async () => {
  const { id, mailStatus } = await app.issued();
  expect(mailStatus).toBeNull();
  for (const [email, outcome] of [
    ['nobody@example.org', 'failed'],
    ['muino@example.org', 'sent'],
  ]) {
    expect(await app.admin.act('invoices', id, 'send', { email })).toMatchObject({
      mailStatus: 'queued',
      sentTo: email,
    });
    await app.mailTo(email);
    expect((await app.admin.read(`/api/invoices/${id}`)).mailStatus).toBe(outcome);
  }
});
