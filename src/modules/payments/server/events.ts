import type { BaseContext } from '@platform/server/context';
import { defineEvent } from '@platform/server/events';
import type { BankRecord, Payment } from './payment';

export const paymentRecorded = defineEvent<Payment, void, BaseContext>('paymentRecorded');

/** Its row is already gone. */
export const paymentUndone = defineEvent<Payment>('paymentUndone');

/** It has been matched to a bank movement, or is no longer. */
export const paymentMatched = defineEvent<Payment, void, BaseContext>('paymentMatched');

/** Asks for the transfer file that sent it, and the bank movement that it is matched to. */
export const bankRecordAsked = defineEvent<Payment, BankRecord | undefined, BaseContext>('bankRecordAsked');
