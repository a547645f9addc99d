/** Whether someone who has left can be anonymised, and until when their documents are kept. `users` does the erasing. */
import { sql } from 'kysely';
import { users } from '@modules/users';
import { anonymiseUser, eraseIdentity, type User } from '@modules/users/server';
import { formatDay, laterOf, type Day } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { actionPath, recordPath, type Warning } from '@platform/domain/resource';
import type { Task } from '@platform/domain/task';
import { requireSession } from '@platform/server/auth/sessions';
import type { Context } from '@platform/server/context';
import { extendBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { tasksAsked } from '@platform/server/tasks';
import { findObstacles } from './obstacles';
import { loadRetentionEnd } from './retention';

async function refuseIfOpen(ctx: Context, user: User): Promise<void> {
  requireSession(ctx.actor);
  const [obstacle] = await findObstacles(ctx, user);
  if (obstacle) throw conflict(obstacle.code, { ...obstacle.params, path: obstacle.path ?? '' });
}

/** A document that is corrected afterwards moves the day on. Null once nothing need be kept. */
async function loadKeptUntil(ctx: Context, user: User): Promise<Day | null> {
  const last = laterOf(user.keptUntil ?? '', (await loadRetentionEnd(ctx, user.id)) ?? '');
  return last >= (await today(ctx)) ? last : null;
}

async function warnings(ctx: Context, user: User): Promise<Warning[]> {
  if (user.status !== 'disabled' || !ctx.actor.ability.can('anonymise', users.name)) return [];
  if (user.anonymisedOn && !user.keptUntil) return [];
  const keptUntil = await loadKeptUntil(ctx, user);
  const params = { day: keptUntil ? formatDay(keptUntil) : '' };
  if (user.anonymisedOn && keptUntil) return [{ code: 'leaver_kept', params }];
  const obstacles = await findObstacles(ctx, user);
  if (obstacles.length > 0) return obstacles;
  if (user.anonymisedOn)
    return [{ code: 'leaver_expired', path: actionPath(users, user.id, 'erase-identity') }];
  return keptUntil ? [{ code: 'leaver_to_be_kept', params }] : [];
}

const behaviour = extendBehaviour(users, {
  warnings,
  actions: {
    async anonymise(ctx, user) {
      await refuseIfOpen(ctx, user);
      return anonymiseUser(ctx, user, await loadKeptUntil(ctx, user));
    },

    // Never automatic: an inspection or a lawsuit can need the documents for longer.
    async 'erase-identity'(ctx, user) {
      if (!user.keptUntil) throw conflict('action_not_available');
      const keptUntil = await loadKeptUntil(ctx, user);
      if (keptUntil) throw conflict('leaver_kept', { day: formatDay(keptUntil) });
      await refuseIfOpen(ctx, user);
      return eraseIdentity(ctx, user);
    },
  },
});

async function readErasureTasks(ctx: Context, day: Day): Promise<Task[]> {
  if (!ctx.actor.ability.can('erase-identity', users.name)) return [];
  const due: Task[] = [];
  for (const user of await getRowsUnchecked(ctx, users, sql<boolean>`"keptUntil" < ${day}`)) {
    if (await loadKeptUntil(ctx, user)) continue;
    const text = { key: 'users.erasureTask', params: { name: user.label } };
    due.push({ name: 'erasureDue', count: 1, urgency: 'later', path: recordPath(users, user.id), text });
  }
  return due;
}

export default {
  behaviours: [behaviour],
  listeners: [on(tasksAsked, readErasureTasks)],
} satisfies ServerModule;
