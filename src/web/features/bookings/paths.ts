import { bookings } from '@domain/resources/projects/bookings';

export const CALENDAR_PATH = `${bookings.path}/calendar`;
