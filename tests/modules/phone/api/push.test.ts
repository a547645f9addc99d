import { afterAll, expect, test } from 'vitest';
import { notify } from '@modules/notifications/server';
import { deliverPush } from '@modules/phone/server/deliver-push';
import { MINUTE_MS } from '@platform/domain/dates';
import { inTransaction } from '@platform/server/context';
import { setMark } from '@platform/server/marks';
import { PASSWORD, useApp } from '@support/app';
import { refusal } from '@support/bookings';
import { startPushService } from '@support/push-service';

const [service, stranger] = [await startPushService(), await startPushService()];
const app = useApp({ env: { PUSH_ORIGINS: service.url } });
afterAll(() => [service, stranger].forEach((each) => each.close()));

async function subscribed(account?) {
  const person = account ?? (await app.addAccount({ language: 'gb' }));
  const device = service.addDevice();
  expect((await person.post('/api/push/subscribe', device.subscription)).status).toBe(200);
  return { person, device, titles: () => device.received.map(({ title }) => title) };
}

const queue = (person, subject: string) =>
  inTransaction(app.ctx(), async (ctx) =>
    notify(ctx, [person.id], () => ({
      subject,
      paragraphs: ['1,234.00'],
      link: { label: '', path: '/news' },
    })),
  );

async function tell(person, subject: string, ctx = app.ctx()) {
  await queue(person, subject);
  await deliverPush(ctx);
}

test("a notification reaches each of its reader's devices once, signed, encrypted and without its body", async () => {
  const { person, device } = await subscribed();
  const [tablet, other] = [await subscribed(person), await subscribed()];
  await person.post('/api/push/subscribe', device.subscription);
  const { publicKey } = await person.read('/api/push/key');
  await queue(person, 'Folla de ruta: Lúa');
  await Promise.all([deliverPush(app.ctx()), deliverPush(app.ctx())]);
  await deliverPush(app.ctx());
  const expected = [{ userId: person.id, title: 'Folla de ruta: Lúa', path: '/gb/news', signer: publicKey }];
  expect([device.received, tablet.device.received, other.device.received]).toEqual([expected, expected, []]);
});

test('a service that is not known is refused, and never connected to', async () => {
  const answer = await app.user.post('/api/push/subscribe', stranger.addDevice().subscription);
  expect(refusal(answer)).toEqual([400, { endpoint: 'unknown_push_service' }]);
  await tell(app.user, 'Refused');

  const { person, device } = await subscribed();
  Object.assign(device, { status: 307, headers: { location: stranger.addDevice().subscription.endpoint } });
  await tell(person, 'Redirected');
  expect([device.received.length, stranger.connections]).toEqual([1, 0]);

  await tell(person, 'No longer allowed', { ...app.ctx(), config: { ...app.ctx().config, pushOrigins: [] } });
  expect(device.received).toHaveLength(1);
});

test('keys that nothing could be encrypted for are refused', async () => {
  const { endpoint, keys } = service.addDevice().subscription;
  const answer = await app.user.post('/api/push/subscribe', {
    endpoint,
    keys: { ...keys, p256dh: `B${'A'.repeat(86)}` },
  });
  expect(refusal(answer)).toEqual([400, { 'keys.p256dh': 'invalid_value' }]);
});

test('a busy service is tried again later, and a device that is gone is forgotten', async () => {
  const { person, device, titles } = await subscribed();
  device.status = 503;
  await tell(person, 'First');
  device.status = 201;
  await deliverPush(app.ctx());
  expect(titles()).toEqual(['First']);
  app.advance(MINUTE_MS);
  await deliverPush(app.ctx());
  device.status = 410;
  app.advance(10 * MINUTE_MS);
  await tell(person, 'Second');
  await tell(person, 'Third');
  expect(titles()).toEqual(['First', 'First', 'Second']);
});

test("another account on the device ends the last one's push, with what was waiting", async () => {
  const [ended, taken] = [await subscribed(), await subscribed()];
  await queue(ended.person, 'Waiting');
  await queue(taken.person, 'Waiting');
  await app.user2.post('/api/push/unsubscribe', { endpoint: ended.device.subscription.endpoint });
  await app.user2.post('/api/push/subscribe', taken.device.subscription);
  await tell(app.user2, 'For the new owner');
  expect([ended.titles(), taken.titles()]).toEqual([[], ['For the new owner']]);
});

test('a new password silences every device', async () => {
  const { person, titles } = await subscribed();
  const change = { currentPassword: PASSWORD, password: 'another quiet door' };
  expect((await person.patch('/api/profile/change_password', change)).status).toBe(200);
  await tell(person, 'After');
  expect(titles()).toEqual([]);
});

test('the private key is stored sealed, and a new pair replaces one that cannot be read', async () => {
  const { person, device } = await subscribed();
  const before = await person.read('/api/push/key');
  const { db, keys } = app.ctx();
  const { privateKey } = await db.selectFrom('push_keys').selectAll().executeTakeFirstOrThrow();
  expect(privateKey.startsWith('sealed:')).toBe(keys.length > 0);

  await db.updateTable('push_keys').set({ privateKey: 'sealed:00000000:lost' }).execute();
  await tell(person, 'Under the lost key');
  const { publicKey } = await person.read('/api/push/key');
  expect(publicKey).not.toBe(before.publicKey);
  await person.post('/api/push/subscribe', device.subscription);
  await tell(person, 'Renewed');
  expect(device.received).toMatchObject([{ title: 'Renewed', signer: publicKey }]);
});

test('a rehearsal holds push', async () => {
  const { person, titles } = await subscribed();
  await setMark(app.ctx().db, 'rehearsal');
  await tell(person, 'Held');
  expect(titles()).toEqual([]);
});
