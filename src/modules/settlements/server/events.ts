import { defineEvent } from '@platform/server/events';
import type { Settlement } from './prepare-settlement';

/** It has been approved or voided. */
export const settlementChanged = defineEvent<Settlement>('settlementChanged');
