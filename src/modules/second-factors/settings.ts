import { defineSettings } from '@platform/domain/resource';

/** The roles that must have a second factor. */
export const secondFactors = defineSettings({
  name: 'second-factors',
  guardsAccess: true,
  fields: {
    superAdmins: { kind: 'boolean' },
    admins: { kind: 'boolean' },
    editors: { kind: 'boolean' },
    partners: { kind: 'boolean' },
    members: { kind: 'boolean' },
  },
});
