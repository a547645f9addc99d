import { z } from 'zod';
import { ownDataRequested } from '@modules/accounts/server';
import { personNotified } from '@modules/notifications/server';
import { userAnonymised } from '@modules/users/server';
import { accessRevoked } from '@platform/server/auth/sessions';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, forSessions, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { deliverPush, queuePush } from './deliver-push';
import { loadKept } from './load-kept';
import { loadPushKeys } from './push-keys';
import {
  describeSubscriptions,
  ENDPOINT,
  subscribe,
  SUBSCRIPTION,
  unsubscribe,
  unsubscribeAll,
} from './push-subscriptions';
import { receiveExpense } from './receive-expense';

const TAG = 'phone';

const EXPENSE_KEY = z.object({
  'idempotency-key': z
    .string()
    .optional()
    .meta({ description: 'The same key, within a year, claims nothing more' }),
});

function deviceRoutes(api: Api): void {
  api.get('/api/phone/kept', forAccounts(TAG, "What the account's devices keep"), (request) =>
    loadKept(contextOf(request)),
  );
  api.post(
    '/api/phone/expenses',
    forAccounts(
      TAG,
      'Claim an expense: the parts `ticketCents`, `date`, `concept`, `bookingId` and then `file`',
      { headers: parsedByHandler(EXPENSE_KEY) },
      { creates: true, upload: true },
    ),
    async (request, reply) => reply.code(201).send({ id: (await receiveExpense(request)).id }),
  );
}

/** Closed to API keys: a subscription would outlive the key that made it. */
function pushRoutes(api: Api): void {
  api.get('/api/push/key', forSessions(TAG, 'The public key to subscribe with'), async (request) => ({
    publicKey: (await loadPushKeys(contextOf(request))).publicKey,
  }));
  api.post(
    '/api/push/subscribe',
    forSessions(TAG, "Push the account's notifications to a browser", { body: SUBSCRIPTION }),
    (request) => subscribe(contextOf(request), request.body).then(() => ({})),
  );
  api.post(
    '/api/push/unsubscribe',
    forSessions(TAG, 'Stop pushing to it', { body: z.strictObject({ endpoint: ENDPOINT }) }),
    (request) => unsubscribe(contextOf(request), request.body.endpoint).then(() => ({})),
  );
}

export default {
  routes(api) {
    deviceRoutes(api);
    pushRoutes(api);
  },
  jobs: [{ name: 'deliver push', everyMs: 1_000, run: deliverPush }],
  secrets: [{ table: 'push_keys', id: 'id', column: 'privateKey', text: 'push.lostKey' }],
  listeners: [
    on(personNotified, queuePush),
    // A new password silences a lost phone. The owner's other devices subscribe again once logged in.
    on(accessRevoked, unsubscribeAll),
    on(userAnonymised, (ctx, { id }) => unsubscribeAll(ctx, id)),
    on(ownDataRequested, async (ctx) => ({ name: 'push', content: await describeSubscriptions(ctx) })),
  ],
} satisfies ServerModule;
