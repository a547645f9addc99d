import type { Day } from '@platform/domain/dates';
import type { Month } from '@platform/domain/months';
import type { ApiRecord } from '@platform/domain/resource';
import type { bookings } from '@modules/bookings/resource';
import type { Step } from './checklist';
import type { MoneyStanding } from './money';

/** What `GET /api/bookings/{id}/checklist` answers. */
export interface Progress {
  steps: Step[];
  /** The reader's own, if they are in the line-up of a booking that pays. */
  money: MoneyStanding | null;
  /** Whether the reader could draft a document that is missing. */
  lacksDrafts: boolean;
  isToCome: boolean;
}

/** What `GET /api/bookings/calendar` answers. */
export interface Calendar {
  month: Month;
  today: Day;
  bookings: ApiRecord<typeof bookings>[];
}
