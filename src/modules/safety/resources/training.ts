import { defineResource, EDIT, MANAGE, ME } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';
import { TOPICS } from '../domain/requirements';
import { VALIDITIES } from '../domain/validity';

export const training = defineResource({
  name: 'training',
  area: 'security',
  path: '/modules/security/training',
  fields: {
    userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
    course: { kind: 'text', required: true },
    topic: { kind: 'choice', options: TOPICS, required: true },
    date: { kind: 'date', required: true },
    hours: { kind: 'decimal', max: 10_000 },
    provider: { kind: 'text' },
    certificateId: { kind: 'file', accept: 'document' },
    expiresOn: { kind: 'date', notBefore: 'date' },
    validity: { kind: 'choice', options: VALIDITIES, computed: true },
    academyId: { kind: 'reference', to: 'academy', readOnly: true },
    acknowledgedAt: { kind: 'timestamp', readOnly: true },
  },
  title: ['userId', 'course', 'date'],
  columns: ['course', 'userId', 'date', 'hours', 'provider', 'expiresOn', 'validity'],
  filters: ['topic', 'userId', 'academyId', 'date'],
  sort: '-date',
  views: ['expiring', 'unacknowledged'],
  actions: { acknowledge: { when: { acknowledgedAt: null } } },
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['editor'], can: EDIT },
    { to: [...OFFICE, 'user'], can: ['read', 'acknowledge'], where: { userId: ME } },
  ],
});
