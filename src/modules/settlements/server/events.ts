import { defineEvent } from '@platform/server/events';
import type { Settlement } from '../resource';

/** It has been approved or voided. */
export const settlementChanged = defineEvent<Settlement>('settlementChanged');
