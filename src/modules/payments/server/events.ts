import type { BaseContext } from '@platform/server/context';
import { defineEvent } from '@platform/server/events';
import type { Payment } from './payment';

export const paymentRecorded = defineEvent<Payment, void, BaseContext>('paymentRecorded');

/** Its row is already gone. */
export const paymentUndone = defineEvent<Payment>('paymentUndone');

/** It has been matched to a bank movement, or is no longer. */
export const paymentMatched = defineEvent<Payment, void, BaseContext>('paymentMatched');
