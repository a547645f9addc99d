import { isDeepStrictEqual } from 'node:util';
import type { AnyValues, Fields } from '@platform/domain/fields';
import type { HistoryEntry } from '@platform/domain/resource';
import { fold } from '@platform/domain/text';
import type { BaseContext } from './context';
import { preparedInsert } from './db/prepared';

type Changes = HistoryEntry['changes'];

/** The stored fields of `next` that differ from `previous`. */
export function changedValues(fields: Fields, previous: AnyValues, next: AnyValues): AnyValues {
  const changed: AnyValues = {};
  for (const name in fields) {
    const [before, after] = [previous[name], next[name]];
    if (after === undefined || after === before || fields[name]?.computed) continue;
    if (!isDeepStrictEqual(after, before)) changed[name] = after;
  }
  return changed;
}

/** Child rows and snapshots can hold what only some readers may see, so only the fact that they changed is kept. */
export function describeChanges(fields: Fields, previous: AnyValues, changes: AnyValues): Changes {
  const isOpaque = (name: string): boolean => ['rows', 'json', 'markdown'].includes(fields[name]?.kind ?? '');
  return Object.fromEntries(
    Object.entries(changes).map(([name, value]) => [
      name,
      isOpaque(name) ? null : [previous[name] ?? null, value],
    ]),
  );
}

export const auditSearchText = (actorName?: string | null, recordLabel?: string | null): string =>
  fold(`${actorName ?? ''} ${recordLabel ?? ''}`);

const COLUMNS = [
  'at',
  'actorId',
  'actorName',
  'resource',
  'recordId',
  'recordLabel',
  'action',
  'changes',
  'searchText',
];

const insertEntry = preparedInsert('audit', COLUMNS);

export async function recordAudit(
  ctx: BaseContext,
  resource: string,
  action: string,
  record?: { id: number; label: string },
  changes: Changes = {},
): Promise<void> {
  const { actor } = ctx;
  const actorName = actor?.apiKey ? `${actor.name} (API: ${actor.apiKey.name})` : actor?.name;
  await insertEntry(ctx, {
    at: ctx.now.toISOString(),
    actorId: actor?.id,
    actorName,
    resource,
    recordId: record?.id,
    recordLabel: record?.label,
    action,
    changes: JSON.stringify(changes),
    searchText: auditSearchText(actorName, record?.label),
  });
}
