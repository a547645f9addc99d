import { sql } from 'kysely';
import type { Check } from '@platform/server/module';

export const purchasesCheck: Check = {
  name: 'Payments of purchases',
  async run({ db }) {
    const { rows } = await sql<{ id: number; label: string }>`
      select id, label from purchases where "paidCents" <>
        (select coalesce(sum("amountCents"), 0) from payments where "purchaseId" = purchases.id)
      order by id`.execute(db);
    const faults = rows.map(
      ({ id, label }) => `Purchase ${id} (${label}) has payments that do not add up to what it shows as paid`,
    );
    return { faults };
  },
};
