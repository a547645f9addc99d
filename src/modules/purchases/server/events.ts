import { defineEvent } from '@platform/server/events';
import type { Purchase } from '../resource';

/** It has been approved, paid, reopened or voided. */
export const purchaseChanged = defineEvent<Purchase>('purchaseChanged');

/** It is about to be paid by hand, reopened or voided. A listener refuses by throwing. */
export const purchaseChanging = defineEvent<Purchase>('purchaseChanging');

/** Asks for the freelancer's share that this purchase, which is being approved, is the invoice of. */
export const shareRequested = defineEvent<
  Purchase,
  Pick<Purchase, 'settlementId' | 'freelancerId' | 'bookingId' | 'projectId'> | undefined
>('shareRequested');
