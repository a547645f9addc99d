import type { ReactNode } from 'react';
import { contacts } from '@domain/resources/production/contacts';
import EditPage from '@web/crud/form/EditPage';
import { ContactInputs } from './ContactInputs';

export default function ContactEditPage(): ReactNode {
  return (
    <EditPage resource={contacts}>
      <ContactInputs />
    </EditPage>
  );
}
