import type { Booking } from '@modules/bookings';
import { contracts, coversDay, STANDING_TYPES } from '@modules/contracts';
import { ARTISTS_DECREE_FROM } from '@modules/users';
import { addDays, type Day } from '@platform/domain/dates';
import type { Row } from '@platform/domain/resource';
import type { Registration } from '../resources/registrations';

export const DESK_PATH = '/modules/bills/social-security';

/** RD 84/1996, art. 32.3.2: six calendar days since RD 643/2026, and three before it. */
const daysToDeregister = (lastDay: Day): number => (lastDay >= '2026-08-01' ? 6 : 3);

type Contract = Row<typeof contracts>;

export type DueMovement = Pick<Registration, 'kind' | 'userId' | 'date' | 'dueOn'>;

function isWorked(contract: Contract, booking?: Booking): boolean {
  if (contract.status === 'annulled' || contract.contractType === 'freelance') return false;
  if (!booking || contract.settled || STANDING_TYPES.includes(contract.contractType)) return true;
  const place = booking.lineup.find(({ userId }) => userId === contract.professionalId);
  // A signed contract stays when its job changes, but nobody works under it.
  const isLeftBehind =
    contract.status === 'signed' &&
    (!place || place.contractType === 'freelance' || !coversDay(contract, booking.date));
  return booking.status !== 'cancelled' && !isLeftBehind;
}

/** A registration is due before work starts (art. 32.3.1). An artist's travel days count from RD 607/2026 on (its art. 10.3). */
export function dueMovements(contract: Contract, booking?: Booking): DueMovement[] {
  if (!isWorked(contract, booking)) return [];
  const { professionalId: userId, startDate, endDate } = contract;
  const travelled =
    booking && contract.contractType === 'artistic' && booking.date >= ARTISTS_DECREE_FROM
      ? [
          addDays(booking.date, -(booking.travelDaysBefore ?? 0)),
          addDays(booking.date, booking.travelDaysAfter ?? 0),
        ]
      : [];
  const days = [startDate, endDate ?? startDate, ...travelled].sort();
  const [first = startDate, last = startDate] = [days[0], days.at(-1)];
  return [
    { kind: 'register', userId, date: first, dueOn: first },
    ...(endDate
      ? [{ kind: 'deregister', userId, date: last, dueOn: addDays(last, daysToDeregister(last)) } as const]
      : []),
  ];
}

export const isLateOn = ({ dueOn, doneOn }: Registration, today: Day): boolean => (doneOn ?? today) > dueOn;

export const asPending = (dueOn: Day): Partial<Registration> => ({
  status: 'pending',
  queuedOn: dueOn,
  doneOn: null,
  doneTime: null,
  receiptId: null,
});

export const asDone = (doneOn: Day): Partial<Registration> => ({
  status: 'done',
  queuedOn: '2199-12-31',
  doneOn,
});
