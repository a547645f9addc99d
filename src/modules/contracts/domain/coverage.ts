/** Which papers serve for a booking's day. */
import type { ContractType } from '@modules/users';
import type { Day } from '@platform/domain/dates';

/** These have no end date, so one contract serves every later booking. */
export const STANDING_TYPES: readonly ContractType[] = ['permanent', 'permanent_seasonal', 'member'];

export const coversDay = (
  { startDate, endDate }: { startDate: Day; endDate: Day | null },
  day: Day,
): boolean => startDate <= day && day <= (endDate ?? day);
