import { sql } from 'kysely';
import { loadPaymentsBy } from '@modules/payments/server';
import { HOUR_MS } from '@platform/domain/dates';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { purchases } from '../resource';
import { purchasesCheck } from './check-purchases';
import { preparePurchase } from './prepare-purchase';
import { purchaseActions } from './purchase-actions';
import { purchaseImporter } from './purchase-importer';
import { repeatPurchases } from './repeat-purchases';

const IS_OWED = sql<boolean>`"outstandingCents" <> 0`;

const behaviour = defineBehaviour(purchases, {
  importer: purchaseImporter,
  prepare: preparePurchase,
  actions: purchaseActions,
  views: {
    outstanding: async () => IS_OWED,
    overdue: async (ctx) => sql`${IS_OWED} and coalesce("dueDate", date) < ${await today(ctx)}`,
  },
  async present(ctx, records) {
    const paid = await loadPaymentsBy(ctx, 'purchaseId', records);
    return records.map((record) => ({
      ...record,
      payments: (paid.get(record.id) ?? []).map(({ date, amountCents, method, reference }) => ({
        date,
        amountCents,
        reference,
        method: method === 'credit' ? 'other' : method,
      })),
    }));
  },
  warnings: async (_, { status, fileId }) =>
    status === 'draft' && !fileId ? [{ code: 'purchase_lacks_file' }] : [],
});

export default {
  behaviours: [behaviour],
  checks: [purchasesCheck],
  jobs: [{ name: 'repeat purchases', everyMs: HOUR_MS, run: repeatPurchases }],
} satisfies ServerModule;
