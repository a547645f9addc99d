import type { Booking } from '@modules/bookings';
import type { Exemption } from '@modules/invoices';
import { defineEvent } from '@platform/server/events';

/** Asks for the VAT that was agreed for a booking, as a quote states it. */
export const agreedVatRequested = defineEvent<
  Booking,
  { vatRate: number; exemption: Exemption | null } | undefined
>('agreedVatRequested');
