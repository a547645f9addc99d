import { z } from 'zod';
import { bookings, byStart, feeOf, type Booking } from '@modules/bookings';
import { contracts } from '@modules/contracts';
import { contractsByPerson, type Contract } from '@modules/contracts/server';
import { invoices } from '@modules/invoices';
import { IN_FORCE } from '@modules/payrolls';
import { routesheets } from '@modules/routesheets';
import { settlements } from '@modules/settlements';
import { readBilling } from '@modules/settlements/server';
import { conflict, forbidden } from '@platform/domain/errors';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import type { Resource, Row } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import { idSchema } from '@platform/domain/validation/schemas';
import { inTransaction, type Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { create, runAction } from '@platform/server/crud/operations';
import { refusingAs } from '@platform/server/explain-refusal';
import { today } from '@platform/server/settings/settings';
import { BULK_STEPS, type BulkStep } from '../domain/board';

async function runOnEach(
  ctx: Context,
  resource: Resource,
  rows: Row[],
  verb: string,
  input?: object,
): Promise<number> {
  for (const { id } of rows) await runAction(ctx, resource, id, verb, input);
  return rows.length;
}

const loadDrafts = (ctx: Context, resource: Resource, { id }: Booking): Promise<Row[]> =>
  getRows(ctx, resource, { bookingId: id, status: 'draft' });

const loadContracts = async (ctx: Context, booking: Booking): Promise<Contract[]> =>
  booking.status === 'cancelled' ? [] : [...(await contractsByPerson(ctx, booking)).values()];

/** Each does nothing where the step does not apply, and returns how many records it acted on. */
const STEPS: Record<BulkStep, (ctx: Context, booking: Booking) => Promise<number>> = {
  confirm: (ctx, booking) =>
    runOnEach(ctx, bookings, booking.status === 'requested' ? [booking] : [], 'confirm'),
  async remind(ctx, booking) {
    return runOnEach(
      ctx,
      contracts,
      (await loadContracts(ctx, booking)).filter(({ status }) => status === 'draft'),
      'remind',
    );
  },
  async register(ctx, booking) {
    const due = (await loadContracts(ctx, booking)).filter(
      (each) => !each.registeredOn && each.contractType !== 'freelance',
    );
    return runOnEach(ctx, contracts, due, 'register', { registeredOn: await today(ctx) });
  },
  async publish(ctx, booking) {
    return runOnEach(
      ctx,
      routesheets,
      booking.status === 'cancelled' ? [] : await loadDrafts(ctx, routesheets, booking),
      'publish',
    );
  },
  async issue(ctx, booking) {
    const drafts = (await readBilling(ctx, booking)).invoices.filter(({ status }) => status === 'draft');
    return runOnEach(ctx, invoices, drafts, 'issue');
  },
  async settle(ctx, booking) {
    const settled = await getRows(ctx, settlements, {
      bookingId: booking.id,
      status: ['draft', ...IN_FORCE],
    });
    const isDue =
      booking.status === 'cancelled' ||
      (booking.status !== 'requested' && booking.date <= (await today(ctx)));
    if (settled.length > 0 || !isDue || !feeOf(booking)) return 0;
    await create(ctx, settlements, { bookingId: booking.id });
    return 1;
  },
  approve: async (ctx, booking) =>
    runOnEach(ctx, settlements, await loadDrafts(ctx, settlements, booking), 'approve'),
};

export const BULK_INPUT = z.strictObject({
  step: z.enum(Object.keys(BULK_STEPS) as BulkStep[]),
  bookingIds: z.array(idSchema).min(1).max(MAX_CHILD_ROWS),
});

/** One transaction, so each person gets one message and a refusal leaves every job as it was. */
export function runStep(
  outer: Context,
  { step, bookingIds }: z.output<typeof BULK_INPUT>,
): Promise<{ count: number }> {
  const [verb, resource] = BULK_STEPS[step];
  if (!isGranted(outer.actor.role) || !outer.actor.ability.can(verb, resource)) throw forbidden();
  return inTransaction(outer, async (ctx) => {
    let count = 0;
    for (const booking of (await getRows(ctx, bookings, { id: bookingIds })).sort(byStart))
      count += await refusingAs(ctx, booking.label, STEPS[step](ctx, booking));
    if (count === 0) throw conflict('step_applies_to_none');
    return { count };
  });
}
