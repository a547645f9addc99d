import { sql } from 'kysely';
import { loadPaymentsBy } from '@modules/payments/server';
import { HOUR_MS } from '@platform/domain/dates';
import { filterFields } from '@platform/domain/fields';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { create } from '@platform/server/crud/operations';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import type { Importer } from '@platform/server/spreadsheets/import/importer';
import { purchases } from '../resource';
import { purchasesCheck } from './check-purchases';
import { preparePurchase } from './prepare-purchase';
import { purchaseActions } from './purchase-actions';
import { repeatPurchases } from './repeat-purchases';

const { lines, ticketCents, statedVatCents, taxBaseCents } = purchases.fields;

/** A row gives one base and its rate, as a list of received invoices does. */
const importer = ({ fields }: Importer): Partial<Importer> => ({
  fields: {
    ...filterFields(fields, (field) => ![lines, ticketCents, statedVatCents].some((left) => left === field)),
    taxBaseCents: { kind: 'money', required: true, min: taxBaseCents.min },
    vatRate: lines.fields.vatRate,
  },
  create: (ctx, { taxBaseCents: unitPriceCents, vatRate, ...values }) =>
    create(ctx, purchases, { ...values, lines: [{ description: values.concept, unitPriceCents, vatRate }] }),
});

const IS_OWED = sql<boolean>`"outstandingCents" <> 0`;

const behaviour = defineBehaviour(purchases, {
  importer,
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
        ...{ date, amountCents, reference },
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
