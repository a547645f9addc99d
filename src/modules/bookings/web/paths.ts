import { bookings } from '../resource';

export const CALENDAR_PATH = `${bookings.path}/calendar`;
