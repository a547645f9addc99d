import type { Day } from '@platform/domain/dates';
import type { Month } from '@platform/domain/months';
import type { ApiRecord } from '@platform/domain/resource';
import type { bookings } from '../resource';

/** What `GET /api/bookings/calendar` returns. */
export interface Calendar {
  month: Month;
  today: Day;
  bookings: ApiRecord<typeof bookings>[];
}
