import { defineResource, ME } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

/** An employer may know only the conclusion (Ley 31/1995, art. 22): hence no diagnosis, notes, files or import. */
export const healthMonitoring = defineResource({
  name: 'health-monitoring',
  area: 'security',
  path: '/modules/security/health-monitoring',
  fields: {
    userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
    offeredOn: { kind: 'date', required: true, startsToday: true },
    status: {
      kind: 'choice',
      options: ['pending', 'accepted', 'refused'],
      default: 'pending',
      readOnly: true,
    },
    answeredAt: { kind: 'timestamp', readOnly: true },
    examOn: { kind: 'date', notBefore: 'offeredOn' },
    conclusion: { kind: 'choice', options: ['fit', 'fit_with_restrictions', 'temporarily_unfit', 'unfit'] },
    adaptations: { kind: 'text' },
    nextOn: { kind: 'date', notBefore: 'offeredOn' },
  },
  title: ['userId', 'offeredOn'],
  columns: ['userId', 'offeredOn', 'status', 'examOn', 'conclusion', 'nextOn'],
  filters: ['status', 'userId', 'nextOn'],
  sort: '-offeredOn',
  views: ['due'],
  actions: {
    consent: { when: { status: ['pending', 'refused'] }, doneWhen: { status: 'accepted' } },
    refuse: { when: { status: ['pending', 'accepted'], conclusion: null }, doneWhen: { status: 'refused' } },
  },
  grants: [
    { to: ADMINS, can: ['read', 'create', 'update', 'delete'] },
    { to: [...ADMINS, 'user'], can: ['read', 'consent', 'refuse'], where: { userId: ME } },
  ],
});
