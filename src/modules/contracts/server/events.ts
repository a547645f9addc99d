import { defineEvent } from '@platform/server/events';
import type { Contract } from './prepare-contract';

export const contractAnnulled = defineEvent<Contract>('contractAnnulled');
