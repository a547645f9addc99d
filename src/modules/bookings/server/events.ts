import type { Day } from '@platform/domain/dates';
import type { Predicate } from '@platform/server/db/tables';
import { defineEvent } from '@platform/server/events';
import type { Hold } from '../domain/calendar';
import type { BookingChange } from '../domain/people';
import type { Booking, BookingValues } from '../resource';

export const bookingConfirmed = defineEvent<Booking>('bookingConfirmed');

export const bookingCancelled = defineEvent<Booking>('bookingCancelled');

/** A booking that names a tour is about to be saved. A listener refuses it by throwing. */
export const bookingInTourSaving = defineEvent<BookingValues>('bookingInTourSaving');

/** An edit is about to be saved. A listener refuses it by throwing. */
export const bookingChanging = defineEvent<{ next: BookingValues; previous: Booking }>('bookingChanging');

/** A confirmed booking has been edited, and its papers should follow. */
export const bookingChanged = defineEvent<BookingChange>('bookingChanged');

/** What is due for a cancelled booking has been stated again. */
export const bookingDueChanged = defineEvent<BookingChange>('bookingDueChanged');

/** Asks for the dates that other modules keep free, among those that the actor may see. */
export const holdsRequested = defineEvent<{ from: Day; to: Day }, Hold[]>('holdsRequested');

/** Asks for the bookings that the actor works on without being in the line-up. */
export const ownJobsRequested = defineEvent<void, Predicate>('ownJobsRequested');
