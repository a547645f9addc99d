import { bookings } from '@modules/bookings';
import { firstOfMonth, payrolls } from '@modules/payrolls';
import { projects } from '@modules/projects';
import { purchases } from '@modules/purchases';
import { pay } from '@modules/rate-tables';
import { trips } from '@modules/trips';
import { users } from '@modules/users';
import { addDays, type Day } from '@platform/domain/dates';
import type { Row } from '@platform/domain/resource';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { create, runAction, update } from '@platform/server/crud/operations';
import { drawPicture, type Demo } from '@platform/server/demo/demo';
import { storeFile } from '@platform/server/files/files';
import { saveSettings } from '@platform/server/settings/settings';
import { settlements } from './resource';

/** [destination, km there and back, tolls in cents] */
const ROUTES = [
  ['Lugo', 210, 0],
  ['Vilaexemplo', 180, 12_40],
  ['Ribeira', 136, 7_30],
] as const;

const RECEIPT = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="320"><rect width="240" height="320" fill="#fbfaf5"/>
  <path d="M60 36h120M24 84h130m30 0h32M24 112h100m60 0h32M24 140h150M24 168h80" stroke="#8b8b85" stroke-width="7"/>
  <path d="M24 204h192" stroke="#8b8b85" stroke-dasharray="5"/><path d="M24 240h64m72 0h56" stroke="#33332f" stroke-width="13"/></svg>`;

/** The first of the line-up drives, and now and then spends more on meals than is exempt. */
async function claimTrip(
  demo: Demo,
  booking: Row<typeof bookings>,
  index: number,
  receipt: Buffer,
): Promise<number> {
  const { username, city } = await demo.find(users, { id: booking.lineup[0]?.userId });
  const ctx = await demo.as(username ?? '', addDays(booking.date, 1));
  const [destination, km, tollsCents] = ROUTES[index % ROUTES.length] ?? ROUTES[0];
  const photo = { name: 'peaxe.png', mediaType: 'image/png', content: receipt };
  const trip = await create(ctx, trips, {
    ...{ bookingId: booking.id, origin: city, destination, startDate: booking.date, km },
    tollsCents: tollsCents || null,
    mealsCents: index % 4 === 1 ? 40_00 : 26_67,
    receipts: tollsCents ? [{ fileId: await storeFile(ctx, photo) }] : [],
  });
  return trip.id;
}

async function approveAndPay(
  demo: Demo,
  resource: typeof payrolls | typeof settlements,
  { id, date }: { id: number; date: Day },
): Promise<void> {
  const ctx = await demo.as('admin', addDays(date, 1));
  await runAction(ctx, resource, id, 'approve');
  if (date < demo.day(-25)) await runAction(ctx, resource, id, 'pay');
}

/** The latest booking is left unsettled, with its trip still to approve. */
async function settleBookings(demo: Demo): Promise<void> {
  const receipt = await drawPicture(RECEIPT);
  const done = await getRowsUnchecked(demo.ctx, bookings, { status: 'done' });
  for (const [index, booking] of done.entries()) {
    const tripId = await claimTrip(demo, booking, index, receipt);
    if (index === done.length - 1) return;
    const ctx = await demo.as('admin', addDays(booking.date, 5));
    await runAction(ctx, trips, tripId, 'approve');
    await approveAndPay(demo, settlements, await create(ctx, settlements, { bookingId: booking.id }));
  }
}

async function settleWorkshops(demo: Demo): Promise<void> {
  const ctx = await demo.as('admin', demo.day(-160));
  const workshops = {
    projectId: (await demo.find(projects, { name: 'Obradoiros de verán' })).id,
    lines: [
      { userId: await demo.userId('anton'), contractType: 'fixed_term', days: 5, share: 1.5 },
      { userId: await demo.userId('lucia'), contractType: 'freelance', days: 5 },
    ],
  };
  const mistaken = await create(ctx, settlements, {
    ...workshops,
    ...{ concept: 'Obradoiros de verán en Ribafinxida', workDate: demo.day(-170), chargeCents: 1_600_00 },
  });
  await runAction(ctx, settlements, mistaken.id, 'approve');
  await runAction(ctx, settlements, mistaken.id, 'void', { reason: 'Faltaba o gasto do material.' });
  const { id } = await runAction(ctx, settlements, mistaken.id, 'replace');
  const costs = [{ description: 'Material para o alumnado', amountCents: 84_50 }];
  await approveAndPay(demo, settlements, await update(ctx, settlements, id, { costs }));
  await runAction(ctx, settlements, id, 'draft-invoices');
  const bill = await update(ctx, purchases, (await demo.find(purchases, { settlementId: id })).id, {
    supplierCode: 'L-07',
  });
  await runAction(ctx, purchases, bill.id, 'approve');
  await runAction(ctx, purchases, bill.id, 'payments', { date: bill.date, amountCents: bill.totalCents });

  await create(await demo.as('editor', demo.day(-2)), settlements, {
    ...workshops,
    ...{ concept: 'Curso de iniciación en Vilaexemplo', workDate: demo.day(-9), chargeCents: 1_250_00 },
  });
}

/** A recent hire in the office: the oldest month as the adviser sent it and the newest still a draft. */
async function payOffice(demo: Demo): Promise<void> {
  const professionalId = await demo.userId('editor');
  await update(await demo.as('admin', demo.day(-380)), users, professionalId, {
    ...{ dni: '00000030F', socialSecurityNumber: '159000003086', contributionGroup: '5', irpfRate: 9.5 },
    iban: 'ES2100000000020000000030',
  });
  const monthEnds = [addDays(firstOfMonth(demo.today), -1)];
  while (monthEnds.length < 3) monthEnds.unshift(addDays(firstOfMonth(monthEnds[0] ?? ''), -1));
  const monthly = {
    professionalId,
    contractType: 'permanent',
    concept: 'Oficina de produción',
    grossCents: 1_650_00,
  };
  const advisers = {
    netCents: 1_386_00,
    companyCostCents: 2_180_48,
    workerContributionsCents: 107_25,
    irpfCents: 156_75,
  };
  for (const [index, date] of monthEnds.entries()) {
    const figures = { ...monthly, date, ...(index === 0 && advisers) };
    await approveAndPay(demo, payrolls, await create(await demo.as('admin', date), payrolls, figures));
  }
  await create(await demo.as('admin'), payrolls, { ...monthly, date: demo.today });
}

export const order = 60;

export async function seed(demo: Demo): Promise<void> {
  await saveSettings(await demo.as('admin', demo.day(-380)), pay, {
    commissionRate: 5,
    minimumCommissionCents: 15_00,
  });
  await settleBookings(demo);
  await settleWorkshops(demo);
  await payOffice(demo);
}
