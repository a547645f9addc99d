import { refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { contextOf, forAccounts } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import type { RateTable } from '../domain/terms';
import { rateTables } from '../resource';
import { loadPayTerms } from './pay-terms';

/** Solving a cost into gross pay relies on these never falling. */
const ASCENDING = [
  ['band1LimitCents', 'band2LimitCents', 'band3LimitCents'],
  ['band1BaseCents', 'band2BaseCents', 'band3BaseCents', 'band4BaseCents'],
] as const;
const MINIMUMS = [
  'group1MinimumCents',
  'group2MinimumCents',
  'group3MinimumCents',
  'minimumBaseCents',
] as const;

function problemsWith(table: RateTable): FieldErrors {
  const errors: FieldErrors = {};
  for (const names of ASCENDING) {
    names.forEach((name, index) => {
      const below = names[index - 1];
      if (below && table[name] < table[below]) errors[name] = 'below_previous_band';
    });
  }
  for (const name of MINIMUMS) if (table[name] > table.maximumBaseCents) errors[name] = 'above_maximum_base';
  return errors;
}

const behaviour = defineBehaviour(rateTables, {
  async prepare(ctx, table, previous) {
    const sameDay = await getRowsUnchecked(ctx, rateTables, { validFrom: table.validFrom });
    const isTaken = sameDay.some(({ id }) => id !== previous?.id);
    refuseIfAny({ ...(isTaken && { validFrom: 'rate_table_exists' }), ...problemsWith(table) });
    return {};
  },
});

export default {
  behaviours: [behaviour],
  routes(api) {
    api.get(
      '/api/payrolls/terms',
      forAccounts('payrolls', 'Read the rate tables and the commission that calculations use'),
      async (request) => {
        const ctx = contextOf(request);
        return { ...(await loadPayTerms(ctx)), today: await today(ctx) };
      },
    );
  },
} satisfies ServerModule;
