import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { users } from '../resource';
import { UserInputs, useRoleOverride } from './UserInputs';

export default function UserEditPage(): ReactNode {
  return (
    <EditPage resource={users} overrides={useRoleOverride()}>
      <UserInputs />
    </EditPage>
  );
}
