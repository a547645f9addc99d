import { OFFICIAL_TABLES } from '@domain/payroll/official-tables';
import type { PayTerms } from '@domain/payroll/terms';
import { rateTables } from '@domain/resources/bills/rate-tables';
import { pay } from '@domain/resources/settings/pay';
import type { BaseContext } from '@server/context';
import { fetchRows, selectRows } from '@server/crud/load-rows';
import { loadSettings } from '@server/settings/settings';

/** An added table takes the place of an official one that starts on the same day. */
export async function loadPayTerms(ctx: BaseContext): Promise<PayTerms> {
  const { version, ...settings } = await loadSettings(ctx, pay);
  // Not `loadRows`: its lock would make every payslip wait for every other.
  const added = await fetchRows(ctx, rateTables, selectRows(ctx, rateTables));
  const byDay = new Map([...OFFICIAL_TABLES, ...added].map((table) => [table.validFrom, table]));
  return { ...settings, tables: [...byDay.values()].sort((a, b) => (a.validFrom < b.validFrom ? 1 : -1)) };
}
