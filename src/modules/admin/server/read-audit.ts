import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import { healthMonitoring } from '@modules/safety';
import { addDays, instantOf, isDay, type Day } from '@platform/domain/dates';
import { linksIn } from '@platform/domain/fields';
import type { AuditEntry, AuditKinds, LogPage } from '@platform/domain/logs';
import { organisation } from '@platform/domain/organisation';
import { allSettings, findResource } from '@platform/domain/registry';
import { searchTerms } from '@platform/domain/text';
import { textSchema } from '@platform/domain/validation/schemas';
import type { Context } from '@platform/server/context';
import { lookUpLabels } from '@platform/server/crud/labels';
import { allOf, isOneOf } from '@platform/server/crud/scope';
import { contains } from '@platform/server/crud/search';
import type { Predicate, Tables } from '@platform/server/db/tables';
import { idParam } from '@platform/server/http/api';
import { loadSettings } from '@platform/server/settings/settings';
import { LOG_QUERY } from './log-query';

const day = z.string().refine(isDay, 'invalid_date');

export const AUDIT_QUERY = LOG_QUERY.extend({
  resource: textSchema(100).optional(),
  action: textSchema(100).optional(),
  actorId: idParam.optional(),
  from: day.optional(),
  until: day.optional(),
});
type AuditQuery = z.output<typeof AUDIT_QUERY>;

function filterOf(
  { q = '', resource, action, actorId, from, until }: AuditQuery,
  timeZone: string,
): Predicate {
  const startOf = (date: Day): string => instantOf(date, '00:00', timeZone).toISOString();
  return allOf([
    ...searchTerms(q).map((term) => contains(sql.ref('searchText'), term)),
    ...Object.entries({ resource, action, actorId }).flatMap(([column, value]) =>
      value ? isOneOf(column, [value]) : [],
    ),
    ...(from ? [sql<boolean>`at >= ${startOf(from)}`] : []),
    ...(until ? [sql<boolean>`at < ${startOf(addDays(until, 1))}`] : []),
  ]);
}

function toEntry(row: Selectable<Tables['audit']>): AuditEntry {
  const { id, at, actorName, resource, recordId, recordLabel, action } = row;
  // Health values are read only on their record, where the reading is itself logged.
  const changes =
    resource === healthMonitoring.name ? {} : (JSON.parse(row.changes) as AuditEntry['changes']);
  return { id, at, actorName, resource, recordId, recordLabel, action, changes };
}

/** Puts names in place of the ids of records and files. */
async function nameLinks(ctx: Context, entries: AuditEntry[]): Promise<void> {
  const links = entries.flatMap(({ resource, changes }) => {
    const declaration = findResource(resource) ?? allSettings().find(({ name }) => name === resource);
    return Object.entries(changes).flatMap(([name, pair]) =>
      (pair ?? []).flatMap((value, side) =>
        linksIn(declaration?.fields ?? {}, { [name]: value }).map((link) => ({ ...link, pair, side })),
      ),
    );
  });
  const labelOf = await lookUpLabels(ctx, links);
  for (const link of links) if (link.pair) link.pair[link.side] = labelOf(link) ?? '…';
}

/** Newest first. */
export async function readAudit(ctx: Context, query: AuditQuery): Promise<LogPage<AuditEntry>> {
  const { timeZone } = await loadSettings(ctx, organisation);
  const matching = ctx.db.selectFrom('audit').where(filterOf(query, timeZone));
  const rows = await matching
    .selectAll()
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(query.size)
    .offset((query.page - 1) * query.size)
    .execute();
  const entries = rows.map(toEntry);
  await nameLinks(ctx, entries);
  const { total } = await matching.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  return { entries, total };
}

export const readAuditKinds = (ctx: Context): Promise<AuditKinds> =>
  ctx.db
    .selectFrom('audit')
    .select(['resource', 'action'])
    .distinct()
    .orderBy('resource')
    .orderBy('action')
    .execute();
