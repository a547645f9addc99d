import type { Context } from '@platform/server/context';
import type { Importer, ImportOptions } from '@platform/server/spreadsheets/import/importer';
import { memberBalancesImporter } from './member-balances-importer';
import { trialBalanceImporter } from './trial-balance-importer';

export const openingImporter = (
  plain: Importer,
  _: Context,
  { balances }: ImportOptions,
): Partial<Importer> => ({
  options: { balances: ['accounts', 'members'] },
  ...(balances === 'members' ? memberBalancesImporter : trialBalanceImporter(plain)),
});
