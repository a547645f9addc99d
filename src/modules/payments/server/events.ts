import { defineEvent } from '@platform/server/events';
import type { Payment } from './payment';

export const paymentRecorded = defineEvent<Payment>('paymentRecorded');

/** Its row is already gone. */
export const paymentUndone = defineEvent<Payment>('paymentUndone');
