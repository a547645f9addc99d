import { EDIT, MANAGE, MY_PROJECTS, type Grant } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

/** For rows that a project's members look after themselves. */
export const PROJECT_GRANTS: readonly Grant[] = [
  { to: ADMINS, can: MANAGE },
  { to: ['editor'], can: EDIT },
  { to: ['partner'], can: ['read'] },
  { to: ['user'], can: ['read', 'create', 'update', 'delete'], where: { projectId: MY_PROJECTS } },
];
