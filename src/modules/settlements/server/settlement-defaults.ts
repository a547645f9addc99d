import { bookings } from '@modules/bookings';
import { projects } from '@modules/projects';
import { pay } from '@modules/rate-tables';
import { trips } from '@modules/trips';
import { initialValues } from '@platform/domain/fields';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { loadSettings, today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import type { SettlementLine } from '../domain/settlement-steps';
import { settlements, type SettlementValues } from '../resource';
import { loadJobPurchases } from './job-purchases';
import type { Trip } from './prepare-settlement';
import { readBilling } from './read-billing';
import { contractOn, contractTypeOf, type Job } from './terms-of-hire';

type Defaults = Partial<SettlementValues>;

const MAX_CONCEPT_LENGTH = 200;

const shortened = (concept: string): string => concept.slice(0, MAX_CONCEPT_LENGTH).replace(/\p{Cs}$/u, '');

async function lineFor(
  ctx: Context,
  job: Job,
  given: Partial<SettlementLine> & { userId: number },
): Promise<SettlementLine> {
  const contractType = await contractTypeOf(ctx, given.userId, job);
  return { ...initialValues(settlements.fields.lines.fields), ...given, contractType } as SettlementLine;
}

/** Someone who travelled without being in the line-up, such as a driver, gets their expenses and no share. */
async function withTravellers(
  ctx: Context,
  sharers: SettlementLine[],
  claimed: Trip[],
  projectId?: number,
): Promise<Pick<SettlementValues, 'lines' | 'trips'>> {
  const lines = [...sharers];
  for (const { travellerId, bookingId } of claimed) {
    if (travellerId && !lines.some(({ userId }) => userId === travellerId))
      lines.push(await lineFor(ctx, { bookingId, projectId }, { userId: travellerId, share: 0 }));
  }
  return { lines, trips: claimed.map(({ id, totalCents }) => ({ tripId: id, totalCents })) };
}

const termsOfProject = (project?: Row<typeof projects>): Defaults => ({
  fundRate: project?.fundRate ?? null,
  ...(typeof project?.commissionRate === 'number' && { commissionRate: project.commissionRate }),
});

async function fromBooking(ctx: Context, bookingId: number): Promise<Defaults> {
  const [booking] = await getRows(ctx, bookings, { id: bookingId });
  if (!booking) return {};
  const approved = await getRows(ctx, trips, { bookingId, status: 'approved' });
  const lines = [];
  for (const { userId, share } of booking.lineup) {
    const contract = await contractOn(ctx, userId, { bookingId });
    const daysWorked = contract?.bookingId === bookingId ? contract.daysWorked : null;
    const days = Math.min(daysWorked ?? 1, settlements.fields.lines.fields.days.max);
    lines.push(await lineFor(ctx, { bookingId }, { userId, share, days }));
  }
  return {
    bookingId,
    projectId: booking.projectId,
    concept: shortened(booking.label),
    workDate: booking.date,
    chargeCents: booking.chargeCents === null ? undefined : (await readBilling(ctx, booking)).feeCents,
    costs: (await loadJobPurchases(ctx, bookingId)).map(({ id, label, costCents }) => ({
      description: shortened(label),
      amountCents: costCents,
      purchaseId: id,
    })),
    ...termsOfProject((await getRows(ctx, projects, { id: booking.projectId }))[0]),
    ...(await withTravellers(ctx, lines, approved, booking.projectId)),
  };
}

async function fromProject(ctx: Context, projectId: number): Promise<Defaults> {
  const [project] = await getRows(ctx, projects, { id: projectId });
  if (!project) return {};
  const lines = [];
  for (const { userId, share } of project.members)
    lines.push(await lineFor(ctx, { projectId }, { userId, share }));
  return { projectId, lines, ...termsOfProject(project) };
}

async function fromTrips(ctx: Context, claimed: Trip[]): Promise<Defaults> {
  const [first] = claimed;
  const [booking] = first?.bookingId ? await getRows(ctx, bookings, { id: first.bookingId }) : [];
  const name = booking?.label ?? first?.destination ?? '';
  return {
    expensesOnly: true,
    chargeCents: 0,
    projectId: booking?.projectId ?? null,
    concept: shortened(translator(ctx.locale)('settlements.expensesOf', { name })),
    workDate: first?.startDate ?? null,
    ...(await withTravellers(ctx, [], claimed, booking?.projectId)),
  };
}

type Origin = Job & { expensesOnly?: boolean; trips?: { tripId: number }[] };

/** What a new settlement starts with. A booking, project or trip that does not exist adds nothing: saving names it. */
export async function settlementDefaults(ctx: Context, origin: Origin): Promise<Defaults> {
  const { bookingId, projectId } = origin;
  const { commissionRate, minimumCommissionCents } = await loadSettings(ctx, pay);
  const general = { date: await today(ctx), commissionRate, minimumCommissionCents };
  if (origin.expensesOnly) {
    const which = origin.trips
      ? { id: origin.trips.map(({ tripId }) => tripId) }
      : { bookingId: bookingId ?? [], status: 'approved' };
    return { ...general, ...(await fromTrips(ctx, await getRows(ctx, trips, which))) };
  }
  if (bookingId) return { ...general, ...(await fromBooking(ctx, bookingId)) };
  return { ...general, ...(projectId ? await fromProject(ctx, projectId) : {}) };
}
