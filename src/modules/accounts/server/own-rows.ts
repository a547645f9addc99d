/** What is held on a person outside any resource. Columns are named one by one, so that no secret comes along. */
import { on, type Listener } from '@platform/server/events';
import type { Context } from '@platform/server/context';
import { untyped } from '@platform/server/db/tables';
import { ownDataRequested } from './events';

interface OwnTable {
  table: string;
  /** The column that names the account, if not `userId`. */
  by?: string;
  columns: string[];
}

const loadOwnRows = (
  { db, actor }: Context,
  { table, by = 'userId', columns }: OwnTable,
): Promise<object[]> => untyped(db).selectFrom(table).select(columns).where(by, '=', actor.id).execute();

/** Adds a person's rows of a plain table to their download, as `{name}.json`. */
export const ownRowsAs = (name: string, table: OwnTable): Listener =>
  on(ownDataRequested, async (ctx) => ({ name, content: await loadOwnRows(ctx, table) }));

/** The tables of the platform and of the modules below this one, which cannot listen. */
const LOWER_TABLES: Record<string, OwnTable> = {
  sessions: { table: 'sessions', columns: ['userAgent', 'createdAt', 'expiresAt'] },
  authenticators: { table: 'authenticators', columns: ['confirmed', 'createdAt'] },
  passkeys: { table: 'passkeys', columns: ['name', 'createdAt', 'lastUsedAt'] },
  keys: { table: 'api_keys', columns: ['name', 'readOnly', 'createdAt', 'expiresAt', 'lastUsedAt'] },
  views: { table: 'saved_views', columns: ['resource', 'name', 'query', 'columns'] },
  columns: { table: 'list_columns', columns: ['resource', 'columns'] },
  uploads: { table: 'files', by: 'uploadedById', columns: ['id', 'name', 'size', 'createdAt'] },
  // Without the records' names and values: an admin's entries are about other people.
  activity: { table: 'audit', by: 'actorId', columns: ['at', 'resource', 'recordId', 'action'] },
};

export async function loadLowerRows(ctx: Context): Promise<{ name: string; content: object[] }[]> {
  const parts = [];
  for (const [name, table] of Object.entries(LOWER_TABLES))
    parts.push({ name, content: await loadOwnRows(ctx, table) });
  return parts;
}
