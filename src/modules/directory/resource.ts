import { users } from '@modules/users';
import { pickFields } from '@platform/domain/fields';
import { defineResource } from '@platform/domain/resource';
import { OFFICE } from '@platform/domain/roles';

/** A view of the active accounts that opted in. It has no other columns, so no filter, sort or search can reach them. */
export const directory = defineResource({
  name: 'directory',
  area: 'network',
  path: '/modules/network/directory',
  fields: pickFields(users.fields, [
    'name',
    'surname',
    'pictureId',
    'profession',
    'province',
    'interests',
    'summary',
    'socials',
  ]),
  title: ['name', 'surname'],
  columns: ['name', 'surname', 'profession', 'province'],
  sort: 'label',
  grants: [
    { to: [...OFFICE, 'partner'], can: ['read'] },
    { to: ['user'], can: ['read'], needsApproval: true },
  ],
});
