import { untyped, type Db, type Tables } from '../db/tables';

/** A column whose values are written with `seal`. It may hold nulls. */
export interface SealedColumn {
  table: keyof Tables;
  /** The column that identifies a row. */
  id: string;
  column: string;
  /** The text that tells admins what must be entered again when the key is lost. It is given `count`. */
  text: string;
}

export interface StoredSecret {
  place: SealedColumn;
  id: unknown;
  stored: string;
}

let registered: readonly SealedColumn[] = [];

export function registerSealedColumns(columns: readonly SealedColumn[]): void {
  registered = columns;
}

export const sealedColumns = (): readonly SealedColumn[] => registered;

export async function loadStoredSecrets(db: Db): Promise<StoredSecret[]> {
  const secrets: StoredSecret[] = [];
  for (const place of registered) {
    const rows = await untyped(db)
      .selectFrom(place.table)
      .select([place.id, place.column])
      .where(place.column, 'is not', null)
      .execute();
    for (const row of rows) secrets.push({ place, id: row[place.id], stored: String(row[place.column]) });
  }
  return secrets;
}
