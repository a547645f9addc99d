import { z } from 'zod';
import { isDay } from '@platform/domain/dates';
import { isAdmin } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { contextOf, forAccounts, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import type { Homepage } from '../domain/homepage';
import { hasDecidedOnSecondFactors, readFirstSteps } from './first-steps';
import { readOwnMoney } from './own-money';
import { readPayments } from './payments';
import { readTasks } from './tasks';
import { readTrend } from './trend';

const TAG = 'homepage';
const day = z.string().refine(isDay, 'invalid_date');
const PAYMENTS_QUERY = z.strictObject({
  from: day.optional(),
  to: day.optional(),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});

async function readHomepage(ctx: Context): Promise<Homepage> {
  const { role } = ctx.actor;
  const now = await today(ctx);
  return {
    today: now,
    tasks: await readTasks(ctx, now),
    trend: role === 'user' ? null : await readTrend(ctx, now),
    money: role === 'user' ? await readOwnMoney(ctx, now) : null,
    firstSteps: isAdmin(role) ? await readFirstSteps(ctx) : null,
    recommendsSecondFactor: isAdmin(role) && !(await hasDecidedOnSecondFactors(ctx)),
  };
}

function routes(api: Api): void {
  api.get(
    '/api/homepage',
    forAccounts(TAG, "What needs doing, and the figures for the reader's role"),
    (request) => readHomepage(contextOf(request)),
  );
  api.get(
    '/api/homepage/payments',
    forAccounts(TAG, 'The payments received between two days', { querystring: PAYMENTS_QUERY }),
    (request) => {
      const { from = '0000-01-01', to = '9999-12-31', page } = request.query;
      return readPayments(contextOf(request), from, to, page);
    },
  );
}

export default { routes } satisfies ServerModule;
