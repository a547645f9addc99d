import type Sqlite from 'better-sqlite3';
import { keyIdOf } from '../secrets/seal';
import { sealedColumns } from '../secrets/sealed-columns';
import { withFile } from './sqlite-file';

export interface SecretsInBackup {
  hasReadable: boolean;
  /** The keys that its secrets are encrypted with. */
  neededKeyIds: string[];
  /** Those, and the keys that its installation ran with. */
  knownKeyIds: string[];
}

/** A backup can be older than the column. */
function valuesOf(file: Sqlite.Database, table: string, column: string): string[] {
  if (!file.prepare('select 1 from pragma_table_info(?) where name = ?').get(table, column)) return [];
  return file
    .prepare<[], string>(`select "${column}" from "${table}" where "${column}" is not null`)
    .pluck()
    .all();
}

export const secretsInBackup = (path: string): SecretsInBackup =>
  withFile(path, (file) => {
    const keyIds = sealedColumns()
      .flatMap(({ table, column }) => valuesOf(file, table, column))
      .map(keyIdOf);
    const neededKeyIds = [...new Set(keyIds)].filter((id) => id !== undefined);
    return {
      hasReadable: keyIds.includes(undefined),
      neededKeyIds,
      knownKeyIds: [...new Set([...neededKeyIds, ...valuesOf(file, 'known_keys', 'keyId')])],
    };
  });
