import { pickFields } from '../../fields';
import { defineResource } from '../../resource';
import { OFFICE } from '../../roles';
import { users } from '../users/users';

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
