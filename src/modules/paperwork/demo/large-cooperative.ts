/** A year of a large cooperative's jobs. Each goes through the real operations, so its journal is the real one. */
import { bookings, type Booking } from '@modules/bookings';
import { contracts } from '@modules/contracts';
import { billing, invoices } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import { settlements } from '@modules/settlements';
import { trips } from '@modules/trips';
import { addDays } from '@platform/domain/dates';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { create, runAction, update } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { loadSettings, saveSettings } from '@platform/server/settings/settings';
import { createCast, type Engagement } from './large-cast';

/** A series only moves forward in time, and the small sample has already brought the usual one up to today. */
const SERIES = 'G';
const [FIRST_DAY, LAST_DAY] = [-350, 15];
const PROGRESS_EVERY = 250;
const DAYS_TO_SETTLE = 3;
const DAYS_TO_PAY = 25;

async function book(demo: Demo, index: number, offset: number, engagement: Engagement): Promise<Booking> {
  const ctx = await demo.as('editor', demo.day(Math.min(offset - 20, -1)));
  const { id } = await create(ctx, bookings, {
    ...engagement,
    date: demo.day(offset),
    startTime: '21:00',
    chargeCents: 900_00 + (index % 23) * 50_00,
  });
  return runAction(ctx, bookings, id, 'confirm');
}

async function play(demo: Demo, { id: bookingId, date }: Booking): Promise<void> {
  const eve = addDays(date, -1);
  const ctx = await demo.as('editor', eve);
  for (const { id } of await getRowsUnchecked(ctx, contracts, { bookingId })) {
    await runAction(ctx, contracts, id, 'sign');
    await runAction(ctx, contracts, id, 'register', { registeredOn: eve });
  }
  await runAction(ctx, routesheets, (await demo.find(routesheets, { bookingId })).id, 'publish');
}

async function invoice(demo: Demo, { id: bookingId, date }: Booking): Promise<void> {
  const ctx = await demo.as('admin', addDays(date, 1));
  await runAction(ctx, bookings, bookingId, 'complete');
  const { id } = await update(ctx, invoices, (await demo.find(invoices, { bookingId })).id, {
    series: SERIES,
  });
  const { totalCents: amountCents } = await runAction(ctx, invoices, id, 'issue');
  const paidOn = addDays(date, DAYS_TO_PAY);
  if (paidOn < demo.today)
    await runAction(await demo.as('admin', paidOn), invoices, id, 'payments', { date: paidOn, amountCents });
}

async function settle(demo: Demo, { id: bookingId, date, lineup }: Booking): Promise<void> {
  const ctx = await demo.as('admin', addDays(date, DAYS_TO_SETTLE));
  const trip = await create(ctx, trips, {
    ...{ bookingId, travellerId: lineup[0]?.userId, startDate: date },
    ...{ origin: 'Santiago de Compostela', destination: 'Vilaexemplo', km: 120 },
  });
  await runAction(ctx, trips, trip.id, 'approve');
  const { id } = await create(ctx, settlements, { bookingId });
  await runAction(ctx, settlements, id, 'approve');
  const paidOn = addDays(date, DAYS_TO_PAY);
  if (paidOn < demo.today) await runAction(await demo.as('admin', paidOn), settlements, id, 'pay');
}

export const order = 66;

export async function seed(demo: Demo): Promise<void> {
  const count = demo.options.bookings;
  if (!count) return;
  const admin = await demo.as('admin');
  const { otherSeries } = await loadSettings(admin, billing);
  await saveSettings(admin, billing, { otherSeries: [...otherSeries, { prefix: SERIES }] });
  const engagementOf = await createCast(demo, count);
  for (let index = 0; index < count; index += 1) {
    const offset = FIRST_DAY + Math.floor((index * (LAST_DAY - FIRST_DAY)) / count);
    const booking = await book(demo, index, offset, engagementOf(index));
    if (offset <= 0) await play(demo, booking);
    if (offset < 0) await invoice(demo, booking);
    if (offset < -DAYS_TO_SETTLE) await settle(demo, booking);
    if ((index + 1) % PROGRESS_EVERY === 0) demo.options.onProgress?.(index + 1, count);
  }
}
