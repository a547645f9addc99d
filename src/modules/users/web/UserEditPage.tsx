import type { ReactNode } from 'react';
import { users } from '../resource';
import EditPage from '@platform/web/crud/form/EditPage';
import { UserInputs, useRoleOverride } from './UserInputs';

export default function UserEditPage(): ReactNode {
  return (
    <EditPage resource={users} overrides={useRoleOverride()}>
      <UserInputs />
    </EditPage>
  );
}
