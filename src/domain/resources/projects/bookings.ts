import { CONTRACT_TYPES } from '../../employment';
import { defineResource, MANAGE, ME, MY_PROJECTS } from '../../resource';
import { ADMINS } from '../../roles';

export const bookings = defineResource({
  name: 'bookings',
  area: 'projects',
  path: '/projects/bookings',
  fields: {
    date: { kind: 'date', required: true },
    projectId: { kind: 'reference', to: 'projects', required: true },
    venueId: { kind: 'reference', to: 'contacts' },
    producerId: { kind: 'reference', to: 'contacts' },
    producerName: { kind: 'text' },
    chargeCents: { kind: 'money' },
    status: {
      kind: 'choice',
      options: ['requested', 'confirmed', 'done', 'cancelled'],
      default: 'requested',
      readOnly: true,
    },
    lineup: {
      kind: 'rows',
      uniqueBy: 'userId',
      fields: {
        userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
        jobCategory: { kind: 'text' },
        contractType: { kind: 'choice', options: CONTRACT_TYPES, default: 'artistic' },
        share: { kind: 'decimal', default: 1, max: 1_000 },
      },
    },
    notes: { kind: 'longText' },
  },
  title: ['projectId', 'date', 'venueId'],
  columns: ['date', 'projectId', 'venueId', 'producerId', 'chargeCents', 'status'],
  filters: ['status', 'projectId', 'producerId', 'venueId', 'date'],
  totals: ['chargeCents'],
  sort: '-date',
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['editor'], can: ['read', 'create', 'update', 'import'] },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { projectId: MY_PROJECTS } },
    { to: ['user'], can: ['read'], where: { 'lineup.userId': ME } },
  ],
});
