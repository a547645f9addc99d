import { buildAbility, type Ability } from '@platform/domain/ability';
import { timestampAfter } from '@platform/domain/dates';
import { SESSION_MS } from '@platform/domain/limits';
import { approvals } from '@modules/users/settings';
import type { Actor, BaseContext } from '../context';
import { argument, prepared } from '../db/prepared';
import type { Tables } from '../db/tables';
import { boundedMemo } from '../memoise';
import { loadSettings } from '../settings/settings';
import { hashToken, newToken } from './tokens';

const ACTOR_COLUMNS = ['users.id', 'users.role', 'users.status', 'users.label', 'users.language'] as const;

const membershipsOf = prepared(({ db }) =>
  db.selectFrom('projects_members').select('parentId').where('userId', '=', argument<number>(0)),
);

const userOfSession = prepared(({ db }) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(ACTOR_COLUMNS)
    .where('tokenHash', '=', argument<string>(0))
    .where('expiresAt', '>', argument<string>(1))
    .where('users.status', '!=', 'disabled'),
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
export async function findSessionActor(ctx: BaseContext, token: string): Promise<Actor | undefined> {
  const [user] = await userOfSession(ctx, hashToken(token), ctx.now.toISOString());
  return user && toActor(ctx, user);
}

export async function openSession(ctx: BaseContext, userId: number, userAgent?: string): Promise<string> {
  const token = newToken();
  await ctx.db
    .insertInto('sessions')
    .values({
      tokenHash: hashToken(token),
      userId,
      userAgent: userAgent?.slice(0, 300),
      createdAt: ctx.now.toISOString(),
      expiresAt: timestampAfter(ctx.now, SESSION_MS),
    })
    .execute();
  return token;
}

export async function closeSession(ctx: BaseContext, token: string): Promise<void> {
  await ctx.db.deleteFrom('sessions').where('tokenHash', '=', hashToken(token)).execute();
}

/** Voids the links and codes that were mailed to the account. */
export async function revokeRecovery(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('account_links').where('userId', '=', userId).execute();
  await ctx.db.deleteFrom('recovery_codes').where('userId', '=', userId).execute();
}

/** Ends every way into the account but its password. */
export async function revokeAccess(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('sessions').where('userId', '=', userId).execute();
  await revokeRecovery(ctx, userId);
}
