import { defineEvent } from '@platform/server/events';
import type { Booking, BookingValues } from '../resource';

export const bookingConfirmed = defineEvent<Booking>('bookingConfirmed');

export const bookingCancelled = defineEvent<Booking>('bookingCancelled');

/** An edit is about to be saved. A listener refuses it by throwing. */
export const bookingChanging = defineEvent<{ next: BookingValues; previous: Booking }>('bookingChanging');
