import { initialValues } from '@domain/fields';
import type { SettlementLine } from '@domain/payroll/statements';
import { contracts } from '@domain/resources/bills/contracts';
import { settlements } from '@domain/resources/bills/settlements';
import { trips } from '@domain/resources/production/trips';
import { bookings } from '@domain/resources/projects/bookings';
import { projects } from '@domain/resources/projects/projects';
import { pay } from '@domain/resources/settings/pay';
import type { Context } from '@server/context';
import { findRows } from '@server/crud/load-rows';
import { loadSettings, today } from '@server/settings/settings';
import type { SettlementValues } from './prepare-settlement';

type Defaults = Partial<SettlementValues>;

const MAX_CONCEPT_LENGTH = 200;

const lineFor = (given: Partial<SettlementLine>): SettlementLine =>
  ({ ...initialValues(settlements.fields.lines.fields), ...given }) as SettlementLine;

async function fromBooking(ctx: Context, bookingId: number): Promise<Defaults> {
  const [booking] = await findRows(ctx, bookings, { id: bookingId });
  if (!booking) return {};
  const hired = await findRows(ctx, contracts, { bookingId });
  const approved = await findRows(ctx, trips, { bookingId, status: 'approved' });
  const lines = booking.lineup.map(({ userId, contractType, share }) => {
    const contract = hired.find(({ professionalId }) => professionalId === userId);
    const days = Math.min(contract?.daysWorked ?? 1, settlements.fields.lines.fields.days.max);
    return lineFor({ userId, share, days, contractType: contract?.contractType ?? contractType });
  });
  // Someone who travelled without being in the line-up, such as a driver, gets their expenses and no share.
  for (const { travellerId } of approved) {
    if (travellerId && !lines.some(({ userId }) => userId === travellerId))
      lines.push(lineFor({ userId: travellerId, share: 0 }));
  }
  return {
    bookingId,
    projectId: booking.projectId,
    concept: booking.label.slice(0, MAX_CONCEPT_LENGTH).replace(/\p{Cs}$/u, ''),
    workDate: booking.date,
    chargeCents: booking.chargeCents ?? undefined,
    lines,
    trips: approved.map(({ id, totalCents }) => ({ tripId: id, totalCents })),
  };
}

async function fromProject(ctx: Context, projectId: number): Promise<Defaults> {
  const [project] = await findRows(ctx, projects, { id: projectId });
  return project
    ? { projectId, lines: project.members.map(({ userId, share }) => lineFor({ userId, share })) }
    : {};
}

/** What a new settlement starts with. A booking or project that does not exist adds nothing: saving names it. */
export async function settlementDefaults(
  ctx: Context,
  { bookingId, projectId }: { bookingId?: number | null; projectId?: number | null },
): Promise<Defaults> {
  const { commissionRate, minimumCommissionCents } = await loadSettings(ctx, pay);
  const general = { date: await today(ctx), commissionRate, minimumCommissionCents };
  if (bookingId) return { ...general, ...(await fromBooking(ctx, bookingId)) };
  return { ...general, ...(projectId ? await fromProject(ctx, projectId) : {}) };
}
