import { defineResource, EDIT, MANAGE, ME } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';
import { EQUIPMENT } from '../domain/requirements';
import { VALIDITIES } from '../domain/validity';

export const ppe = defineResource({
  name: 'ppe',
  area: 'security',
  path: '/modules/security/ppe',
  fields: {
    item: { kind: 'text', required: true },
    equipment: { kind: 'choice', options: EQUIPMENT, required: true },
    riskCovered: { kind: 'text' },
    size: { kind: 'text', max: 20 },
    userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
    deliveredOn: { kind: 'date', required: true, startsToday: true },
    expiresOn: { kind: 'date', notBefore: 'deliveredOn' },
    validity: { kind: 'choice', options: VALIDITIES, computed: true },
    acknowledgedAt: { kind: 'timestamp', readOnly: true },
  },
  title: ['userId', 'item'],
  columns: ['item', 'userId', 'size', 'deliveredOn', 'expiresOn', 'validity', 'acknowledgedAt'],
  filters: ['equipment', 'userId', 'deliveredOn'],
  sort: '-deliveredOn',
  views: ['expiring', 'unacknowledged'],
  actions: { acknowledge: { when: { acknowledgedAt: null } } },
  downloads: { receipt: {} },
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['editor'], can: EDIT },
    { to: [...OFFICE, 'user'], can: ['read', 'acknowledge'], where: { userId: ME } },
  ],
});
