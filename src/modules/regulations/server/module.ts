import { sql } from 'kysely';
import { statusActions } from '@modules/publishing/server';
import { conflict, forbidden } from '@platform/domain/errors';
import type { Row } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { insertRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { contextOf, forAccounts, ID_PARAMS } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { regulationAcknowledgements, regulations, type RegulationReader } from '../resource';

type Regulation = Row<typeof regulations>;

const WORDING = ['summary', 'link', 'fileId'] as const;

const ofEdition = ({ id, edition }: Regulation) => ({ regulationId: id, edition });

const mayAcknowledge = (ctx: Context): boolean => ctx.actor.ability.can('acknowledge', regulations.name);

async function inForce(ctx: Context): Promise<Predicate> {
  const day = await today(ctx);
  return sql`coalesce("inForceFrom", ${day}) <= ${day} and coalesce("inForceTo", ${day}) >= ${day}`;
}

/** One that is not yet in force can be acknowledged already; one that has lapsed no longer needs to be. */
async function toAcknowledge(ctx: Context): Promise<Predicate> {
  if (!mayAcknowledge(ctx)) return sql`1 = 0`;
  const day = await today(ctx);
  return sql`status = 'published' and internal = 1 and coalesce("inForceTo", ${day}) >= ${day} and not exists (
    select 1 from regulation_acknowledgements as given
    where given."regulationId" = regulations.id and given.edition = regulations.edition
      and given."userId" = ${ctx.actor.id})`;
}

/** Every active member, and anyone else who acknowledged this edition. */
async function listReaders(ctx: Context, id: number): Promise<RegulationReader[]> {
  const regulation = await getRow(ctx, regulations, id);
  if (!isGranted(ctx.actor.role)) throw forbidden();
  const { rows } = await sql<RegulationReader>`
    select users.id as "userId", users.label as name, given."createdAt" as "acknowledgedAt"
    from users left join regulation_acknowledgements as given
      on given."userId" = users.id and given."regulationId" = ${id} and given.edition = ${regulation.edition}
    where given.id is not null or (users.role = 'user' and users.status = 'active')
    order by users."labelKey", users.id`.execute(ctx.db);
  return rows;
}

const behaviour = defineBehaviour(regulations, {
  // Nobody is on record as having read words that they never saw.
  async prepare(ctx, next, previous) {
    if (!previous || WORDING.every((name) => next[name] === previous[name])) return {};
    const given = await getRowsUnchecked(ctx, regulationAcknowledgements, ofEdition(previous));
    return given.length > 0 ? { edition: previous.edition + 1 } : {};
  },

  async present(ctx, records) {
    const day = await today(ctx);
    const given = await getRowsUnchecked(ctx, regulationAcknowledgements, { userId: ctx.actor.id });
    const standing = ({ id, edition, status, internal, inForceTo }: Regulation) => {
      if (given.some((each) => each.regulationId === id && each.edition === edition)) return 'done';
      const isAsked = internal && status === 'published' && (inForceTo ?? day) >= day;
      return isAsked && mayAcknowledge(ctx) ? 'pending' : null;
    };
    return records.map((regulation) => ({ ...regulation, acknowledgement: standing(regulation) }));
  },

  views: { in_force: inForce, to_acknowledge: toAcknowledge },

  actions: {
    ...statusActions(regulations, { publish: 'published', unpublish: 'draft' }),
    async acknowledge(ctx, regulation) {
      const own = { ...ofEdition(regulation), userId: ctx.actor.id };
      const [given] = await getRowsUnchecked(ctx, regulationAcknowledgements, own);
      if (given) throw conflict('regulation_acknowledged');
      await insertRow(ctx, regulationAcknowledgements, own);
      return regulation;
    },
  },
});

export default {
  behaviours: [behaviour],
  routes(api) {
    api.get(
      '/api/regulations/:id/readers',
      forAccounts(regulations.name, 'Who has acknowledged it, and who has not', { params: ID_PARAMS }),
      (request) => listReaders(contextOf(request), request.params.id),
    );
  },
} satisfies ServerModule;
