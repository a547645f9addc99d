import type { BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings } from '@platform/server/settings/settings';
import { OFFICIAL_TABLES } from '../domain/official-tables';
import type { PayTerms } from '../domain/terms';
import { rateTables } from '../resource';
import { pay } from '../settings';

/** An added table takes the place of an official one that starts on the same day. */
export async function loadPayTerms(ctx: BaseContext): Promise<PayTerms> {
  const { version, ...settings } = await loadSettings(ctx, pay);
  // Not `getRowsUnchecked`: its lock would make every payslip wait for every other.
  const added = await peekRowsUnchecked(ctx, rateTables, {});
  const byDay = new Map([...OFFICIAL_TABLES, ...added].map((table) => [table.validFrom, table]));
  return { ...settings, tables: [...byDay.values()].sort((a, b) => (a.validFrom < b.validFrom ? 1 : -1)) };
}
