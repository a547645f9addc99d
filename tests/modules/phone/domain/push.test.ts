import { expect, test } from 'vitest';
import { isPushService } from '@modules/phone/domain/push';

// Only text is compared here: nothing connects to these.
test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-db5p.notify.windows.com/w/?token=a', true],
  ['https://push.example.org/a', true],
  ['http://push.example.org/a', false],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://example.org/.push.apple.com', false],
  ['not a URL', false],
])('%s is a push service: %s', (endpoint, expected) => {
  expect(isPushService(endpoint, ['https://push.example.org'])).toBe(expected);
});
