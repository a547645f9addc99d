import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { contacts } from '../resource';
import { ContactInputs } from './ContactInputs';

export default function ContactEditPage(): ReactNode {
  return (
    <EditPage resource={contacts}>
      <ContactInputs />
    </EditPage>
  );
}
