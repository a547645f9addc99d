import { defineResource, EDIT, MANAGE, ME } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

/** Days on which someone cannot work. */
export const absences = defineResource({
  name: 'absences',
  area: 'projects',
  path: '/projects/days-off',
  fields: {
    userId: { kind: 'reference', to: 'users', where: { status: 'active' } },
    startDate: { kind: 'date', required: true },
    endDate: { kind: 'date', notBefore: 'startDate' },
    note: { kind: 'text' },
  },
  title: ['userId', 'startDate'],
  columns: ['startDate', 'endDate', 'userId', 'note'],
  filters: ['startDate'],
  sort: '-startDate',
  owner: 'userId',
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['editor'], can: EDIT },
    { to: ['user'], can: ['read', 'create', 'update', 'delete'], where: { userId: ME } },
  ],
});
