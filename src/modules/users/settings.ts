import { defineSettings } from '@platform/domain/resource';

export const approvals = defineSettings({
  name: 'approvals',
  fields: {
    /** Lifts `needsApproval: 'unlessOpened'` from the grants that have it. */
    openToUnapproved: { kind: 'boolean' },
  },
});
