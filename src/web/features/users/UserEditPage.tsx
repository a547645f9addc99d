import type { ReactNode } from 'react';
import { users } from '@domain/resources/users/users';
import EditPage from '@web/crud/form/EditPage';
import { UserInputs, useRoleOverride } from './UserInputs';

export default function UserEditPage(): ReactNode {
  return (
    <EditPage resource={users} overrides={useRoleOverride()}>
      <UserInputs />
    </EditPage>
  );
}
