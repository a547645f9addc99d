import { inTransaction, type BaseContext } from '../context';
import { untyped } from '../db/tables';
import { keyIdOf, seal, unseal } from './seal';
import { loadStoredSecrets } from './sealed-columns';

/** Brings every secret that can be read under the newest key. One that cannot is left for its key to turn up. */
export async function resealSecrets(outer: BaseContext): Promise<void> {
  const [newest] = outer.keys;
  if (!newest) return;
  await inTransaction(outer, async (ctx) => {
    for (const { place, id, stored } of await loadStoredSecrets(ctx.db)) {
      const text = keyIdOf(stored) === newest.id ? undefined : unseal(ctx, stored);
      if (text === undefined) continue;
      await untyped(ctx.db)
        .updateTable(place.table)
        .set({ [place.column]: seal(ctx, text) })
        .where(place.id, '=', id)
        // Another instance may have replaced it meanwhile.
        .where(place.column, '=', stored)
        .execute();
    }
  });
}
