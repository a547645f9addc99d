import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { remindUnsigned } from '@modules/contracts/server/signing';
import { refusal } from '@support/bookings';
import { pdfText } from '@support/files';
import { inboxOf, useStage } from '@support/jobs';

const { app, stage } = useStage();
const accept = (account, { id }, body?) => account.post(`/api/contracts/${id}/accept`, body);

test('accepting keeps the very PDF, and a later change asks again', async () => {
  await app.admin.configure('contract-wording', { artistic: '{professional} toca o {start}.' });
  const [contract] = (await stage.confirmed({ date: '2027-01-09' })).contracts;
  expect((await accept(stage.mate, contract)).status).toBe(404);
  expect((await accept(app.admin, contract)).status).toBe(403);
  const { body: signed } = await accept(app.user, contract, { version: contract.version });
  const { bytes } = await app.user.get(`/api/contracts/${contract.id}/download`);
  expect(signed).toMatchObject({
    status: 'signed',
    acceptances: [
      {
        userId: app.user.id,
        at: '2026-10-07T10:00:00.000Z',
        sha256: createHash('sha256').update(bytes).digest('hex'),
      },
    ],
  });
  expect((await pdfText(bytes)).replace(/\s+/g, ' ')).toMatch(
    /1\.800,00.*2 de 3 partes.*Uxía toca o 09\/01\/2027.*firma electrónica simple/,
  );

  expect(
    await app.editor.act('contracts', contract.id, 'register', { registeredOn: '2026-10-07' }),
  ).toMatchObject({ status: 'signed' });
  expect(await app.admin.update('contracts', contract.id, { grossCents: 300_00 })).toMatchObject({
    status: 'draft',
  });
  expect((await inboxOf(app.user))[0].subject).toBe('Tienes un contrato por firmar');
  expect((await accept(app.user, contract)).body.acceptances).toHaveLength(2);
});

test('a contract that changed since it was opened is not accepted', async () => {
  const {
    booking,
    contracts: [contract],
  } = await stage.confirmed();
  const { hash } = await app.user.read(`/api/contracts/${contract.id}/text`);
  await app.editor.update('bookings', booking.id, { chargeCents: 900_00 });
  expect(refusal(await accept(app.user, contract, { textHash: hash }))).toEqual([409, 'stale_version']);
  await app.editor.update('contracts', contract.id, { grossCents: 100_00 });
  expect(refusal(await accept(app.user, contract, { version: contract.version }))).toEqual([
    409,
    'stale_version',
  ]);
});

test('those who have not signed are reminded as the day nears, and not twice a day', async () => {
  const person = await app.addAccount();
  await stage.confirmed({ date: '2026-10-20', lineup: [{ userId: person.id }] });
  const counts = [];
  for (const now of ['2026-10-16T10:00Z', '2026-10-17T10:00Z', '2026-10-17T11:00Z', '2026-10-19T11:00Z']) {
    app.setNow(now);
    await remindUnsigned(app.ctx());
    counts.push((await inboxOf(person)).length);
  }
  expect(counts).toEqual([1, 2, 2, 3]);
});

test('a standing contract is still to be signed when its booking is cancelled, and a temporary one is not', async () => {
  const [staff, guest] = [await app.addAccount(), await app.addAccount()];
  const { booking, contracts } = await stage.confirmed({
    date: '2027-04-10',
    lineup: [{ userId: staff.id, contractType: 'permanent' }, { userId: guest.id }],
  });
  for (const { id } of contracts) await app.admin.update('contracts', id, { grossCents: 300_00 });
  await app.admin.act('bookings', booking.id, 'cancel');
  expect(await guest.read('/api/contracts?view=toSign')).toEqual([]);
  const waiting = await staff.read('/api/contracts?view=toSign');
  expect(waiting).toHaveLength(1);
  expect((await accept(staff, waiting[0])).body.status).toBe('signed');
});
