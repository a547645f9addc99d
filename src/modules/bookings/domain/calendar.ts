import type { Day } from '@platform/domain/dates';
import type { Month } from '@platform/domain/months';
import type { ApiRecord } from '@platform/domain/resource';
import type { bookings } from '../resource';

/** A date that is kept for a job which is not booked yet. */
export interface Hold {
  date: Day;
  projectId: number;
  label: string;
  path: string;
}

/** What `GET /api/bookings/calendar` returns. */
export interface Calendar {
  month: Month;
  today: Day;
  holds: Hold[];
  bookings: ApiRecord<typeof bookings>[];
}
