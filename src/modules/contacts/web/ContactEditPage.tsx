import type { ReactNode } from 'react';
import { contacts } from '../resource';
import EditPage from '@platform/web/crud/form/EditPage';
import { ContactInputs } from './ContactInputs';

export default function ContactEditPage(): ReactNode {
  return (
    <EditPage resource={contacts}>
      <ContactInputs />
    </EditPage>
  );
}
