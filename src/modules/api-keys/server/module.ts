import { checkCurrentPassword, CURRENT_PASSWORD } from '@modules/users/server';
import { DAY_MS, timestampAfter } from '@platform/domain/dates';
import type { Task } from '@platform/domain/task';
import { parseValues, parseWith } from '@platform/domain/validation/parse';
import { inputSchema } from '@platform/domain/validation/schemas';
import { accessRevoked } from '@platform/server/auth/sessions';
import type { Context } from '@platform/server/context';
import { on } from '@platform/server/events';
import { contextOf, forSessions, ID_PARAMS, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { tasksAsked } from '@platform/server/tasks';
import { KEY_FIELDS, OWN_KEYS } from '../domain/api-key';
import { createKey, listKeys, revokeAllKeys, revokeKey } from './keys';

const TAG = 'API keys';
const WARNING_DAYS = 14;
const NEW_KEY = { ...KEY_FIELDS, currentPassword: { kind: 'json', readOnly: true } } as const;

/** A key that was never used stops no script. */
async function expiringKeys(ctx: Context): Promise<Task[]> {
  const soon = timestampAfter(ctx.now, WARNING_DAYS * DAY_MS);
  const count = (await listKeys(ctx)).filter(
    (key) => key.lastUsedAt && !key.expired && key.expiresAt < soon,
  ).length;
  return count > 0 ? [{ name: 'expiringKeys', count, urgency: 'soon', path: '/settings' }] : [];
}

function routes(api: Api): void {
  api.get(OWN_KEYS, forSessions(TAG, 'List your API keys'), (request) => listKeys(contextOf(request)));
  api.post(
    OWN_KEYS,
    forSessions(
      TAG,
      'Make an API key, with `currentPassword`. Only this answer holds the `key`',
      { body: parsedByHandler(inputSchema(NEW_KEY)) },
      { creates: true },
    ),
    async (request, reply) => {
      const ctx = contextOf(request);
      const values = parseValues(NEW_KEY, request.body);
      await checkCurrentPassword(ctx, parseWith(CURRENT_PASSWORD, request.body).currentPassword);
      return reply.code(201).send(await createKey(ctx, values));
    },
  );
  api.delete(`${OWN_KEYS}/:id`, forSessions(TAG, 'Revoke an API key', { params: ID_PARAMS }), (request) =>
    revokeKey(contextOf(request), request.params.id),
  );
}

export default {
  routes,
  listeners: [on(accessRevoked, revokeAllKeys), on(tasksAsked, expiringKeys)],
} satisfies ServerModule;
