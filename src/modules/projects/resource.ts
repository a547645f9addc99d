import { defineResource, EDIT, MANAGE, MY_PROJECTS } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

export const projects = defineResource({
  name: 'projects',
  area: 'projects',
  path: '/projects',
  fields: {
    name: { kind: 'text', required: true },
    status: { kind: 'choice', options: ['active', 'paused', 'closed'], default: 'active' },
    description: { kind: 'longText' },
    commissionRate: { kind: 'percent' },
    fundRate: { kind: 'percent' },
    members: {
      kind: 'rows',
      uniqueBy: 'userId',
      fields: {
        userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
        share: { kind: 'decimal', default: 1, max: 1_000 },
      },
    },
  },
  title: ['name'],
  columns: ['name', 'members', 'status'],
  filters: ['status'],
  sort: 'name',
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['editor'], can: EDIT },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { id: MY_PROJECTS } },
  ],
});
