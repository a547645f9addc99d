import { KEY_PREFIX, redeemKey } from '@modules/api-keys/server';
import { secondFactors } from '@modules/second-factors';
import { hasSecondFactor, isRequiredOf, type Requirement } from '@modules/second-factors/server';
import { approvals } from '@modules/users';
import { buildAbility, type Ability } from '@platform/domain/ability';
import { hashToken } from '@platform/server/auth/tokens';
import type { Actor, BaseContext } from '@platform/server/context';
import { argument, prepared } from '@platform/server/db/prepared';
import type { Db, Tables } from '@platform/server/db/tables';
import { boundedMemo } from '@platform/server/memoise';
import { loadSettings } from '@platform/server/settings/settings';

const ACTOR_COLUMNS = ['users.id', 'users.role', 'users.status', 'users.label', 'users.language'] as const;

const membershipsOf = prepared(({ db }) =>
  db.selectFrom('projects_members').select('parentId').where('userId', '=', argument<number>(0)),
);

/** With the setting that requires a second factor, which would otherwise cost every request another query. */
const callers = (db: Db) =>
  db
    .selectFrom('users')
    .select(ACTOR_COLUMNS)
    .select(
      db.selectFrom('settings').select('content').where('name', '=', secondFactors.name).as('requirement'),
    )
    .where('users.status', '!=', 'disabled');

const callerById = prepared(({ db }) => callers(db).where('users.id', '=', argument<number>(0)));

const callerOfSession = prepared(({ db }) =>
  callers(db)
    .innerJoin('sessions', 'sessions.userId', 'users.id')
    .where('tokenHash', '=', argument<string>(0))
    .where('expiresAt', '>', argument<string>(1)),
);

/** By all that an ability follows from, so a change of role or of projects asks for another. */
const abilities = boundedMemo<Ability>(200);

async function toActor(
  ctx: BaseContext,
  user: Pick<Tables['users'], 'id' | 'role' | 'status' | 'label' | 'language'>,
): Promise<Actor> {
  // Only a member's rights depend on their projects.
  const memberships = user.role === 'user' ? await membershipsOf(ctx, user.id) : [];
  const identity = {
    id: user.id,
    role: user.role,
    approved: user.status === 'active',
    readsPublished: user.status === 'active' || (await loadSettings(ctx, approvals)).openToUnapproved,
    projectIds: memberships.map((row) => row.parentId),
  };
  const ability = abilities(JSON.stringify(identity), () => buildAbility(identity));
  return { name: user.label, language: user.language, ability, ...identity };
}

export async function loadActor(ctx: BaseContext, userId: number): Promise<Actor> {
  return toActor(
    ctx,
    await ctx.db.selectFrom('users').select(ACTOR_COLUMNS).where('id', '=', userId).executeTakeFirstOrThrow(),
  );
}

/** The role is read on each request, so a change of rights holds at once. */
export async function findActor(ctx: BaseContext, token: string): Promise<Actor | undefined> {
  const key = token.startsWith(KEY_PREFIX) ? await redeemKey(ctx, token) : undefined;
  const [user] = await (key
    ? callerById(ctx, key.userId)
    : callerOfSession(ctx, hashToken(token), ctx.now.toISOString()));
  if (!user) return undefined;
  const isRequired = isRequiredOf(user.role, JSON.parse(user.requirement ?? '{}') as Requirement);
  return Object.assign(await toActor(ctx, user), {
    apiKey: key?.apiKey,
    needsSecondFactor: isRequired && !(await hasSecondFactor(ctx, user.id)),
  });
}
