import { lockUntil } from '@modules/ledger/server';
import { isInOpening, OPENING_FIELDS } from '@modules/opening';
import { finishOpening, loadOpeningDay, saveOpening } from '@modules/opening/server';
import { earnedOn, payrolls } from '@modules/payrolls';
import { bookedOn, purchases } from '@modules/purchases';
import { formatDay, type Day } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import type { Fields } from '@platform/domain/fields';
import type { Warning } from '@platform/domain/resource';
import { inputSchema } from '@platform/domain/validation/schemas';
import { inTransaction, type Context } from '@platform/server/context';
import { extendBehaviour } from '@platform/server/crud/behaviour';
import { contextOf, forAdmins, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { MOVING_IN_URL, NUMBERING_FIELDS } from '../domain/moving-in';
import { saveNumbering } from './numbering';
import { readMovingIn } from './read-moving-in';

/** From then on, whatever belongs to those days is posted after them, where the adviser will look for it. */
function finish(outer: Context): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const openingDay = await loadOpeningDay(ctx);
    if (!openingDay) throw conflict('opening_day_missing');
    await lockUntil(ctx, openingDay);
    await finishOpening(ctx);
  });
}

async function openingWarnings(ctx: Context, code: string, day: Day): Promise<Warning[]> {
  const openingDay = await loadOpeningDay(ctx);
  return isInOpening(openingDay, day) ? [{ code, params: { date: formatDay(openingDay ?? day) } }] : [];
}

const TAG = 'moving-in';

function routes(api: Api): void {
  api.get(
    MOVING_IN_URL,
    forAdmins(TAG, 'How far the move has come, and whether its figures agree'),
    (request) => readMovingIn(contextOf(request)),
  );
  const mount = (
    verb: string,
    summary: string,
    fields: Fields,
    write: (ctx: Context, input: unknown) => Promise<void>,
  ): void =>
    void api.post(
      `${MOVING_IN_URL}/${verb}`,
      forAdmins(TAG, summary, { body: parsedByHandler(inputSchema(fields)) }),
      async (request) => {
        const ctx = contextOf(request);
        await write(ctx, request.body);
        return readMovingIn(ctx);
      },
    );
  mount('day', 'Set the last day that was kept elsewhere', OPENING_FIELDS, saveOpening);
  mount('numbering', "Go on with another program's invoice codes", NUMBERING_FIELDS, saveNumbering);
  mount('finish', 'Lock the books up to the opening day', {}, finish);
}

export default {
  routes,
  behaviours: [
    extendBehaviour(purchases, {
      warnings: async (ctx, purchase) =>
        purchase.status === 'draft'
          ? openingWarnings(ctx, 'purchase_before_opening', bookedOn(purchase))
          : [],
    }),
    extendBehaviour(payrolls, {
      warnings: async (ctx, payslip) =>
        payslip.status === 'draft' && payslip.method === 'adviser'
          ? openingWarnings(ctx, 'payslip_before_opening', earnedOn(payslip))
          : [],
    }),
  ],
} satisfies ServerModule;
