import type { KeyStatus } from '@platform/domain/backups';
import { groupBy } from '@platform/domain/group-by';
import type { BaseContext } from '../context';
import { keyFilePath } from './key-file';
import { keyIdOf, unseal } from './seal';
import { loadStoredSecrets } from './sealed-columns';

declare module '../db/tables' {
  interface Tables {
    /** The keys that servers have started with, by id. `keptAt`: an admin said that a copy of it is safe. */
    known_keys: { keyId: string; keptAt: string | null };
  }
}

/** Lets an instance that starts with another key notice. The keys that this one has replaced are forgotten. */
export async function recordKey({ db, keys }: BaseContext): Promise<void> {
  const [keyId, ...older] = keys.map(({ id }) => id);
  if (!keyId) return;
  await db
    .insertInto('known_keys')
    .values({ keyId })
    .onConflict((clash) => clash.doNothing())
    .execute();
  if (older.length > 0) await db.deleteFrom('known_keys').where('keyId', 'in', older).execute();
}

export async function markKeyAsKept({ db, now }: BaseContext, keyId: string): Promise<void> {
  const keptAt = now.toISOString();
  await db
    .insertInto('known_keys')
    .values({ keyId, keptAt })
    .onConflict((clash) => clash.column('keyId').doUpdateSet({ keptAt }))
    .execute();
}

/** An instance that still has one of them records it again when it starts. */
export async function forgetOtherKeys({ db, keys }: Pick<BaseContext, 'db' | 'keys'>): Promise<void> {
  await db
    .deleteFrom('known_keys')
    .where('keyId', '<>', keys[0]?.id ?? '')
    .execute();
}

export async function loadKeyStatus(ctx: BaseContext): Promise<KeyStatus> {
  const id = ctx.keys[0]?.id ?? null;
  const known = await ctx.db.selectFrom('known_keys').selectAll().orderBy('keyId').execute();
  const secrets = await loadStoredSecrets(ctx.db);
  const locked = secrets.filter(({ stored }) => unseal(ctx, stored) === undefined);
  return {
    id,
    file: id && !ctx.config.secretsKey ? keyFilePath(ctx.config) : null,
    keptAt: known.find(({ keyId }) => keyId === id)?.keptAt ?? null,
    secrets: secrets.length,
    otherKeyIds: known.map(({ keyId }) => keyId).filter((keyId) => !ctx.keys.some((key) => key.id === keyId)),
    missingKeyIds: [...new Set(locked.flatMap(({ stored }) => keyIdOf(stored) ?? []))],
    lost: [...groupBy(locked, ({ place }) => place.text)].map(([text, { length }]) => ({
      text,
      count: length,
    })),
  };
}

/** What whoever starts the server must hear. None of it stops the start: everything else still works. */
export function keyWarnings({ id, otherKeyIds, missingKeyIds }: KeyStatus): string[] {
  const own = id ? `the key ${id}` : 'no key';
  return [
    !id && 'Secrets are stored unencrypted until SECRETS_KEY is set. `tramoia new-key` makes one.',
    otherKeyIds.length > 0 &&
      `This instance has ${own}, but the database has been served with ${otherKeyIds.join(', ')}. Every instance needs the same SECRETS_KEY.`,
    missingKeyIds.length > 0 &&
      `Some secrets cannot be read without the key ${missingKeyIds.join(', ')}. Administration > Backups says what to do.`,
  ].filter((warning) => warning !== false);
}
