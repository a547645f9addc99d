import type { ReactNode } from 'react';
import { contacts } from '@domain/resources/production/contacts';
import CreatePage from '@web/crud/form/CreatePage';
import { ContactInputs } from './ContactInputs';

export default function ContactCreatePage(): ReactNode {
  return (
    <CreatePage resource={contacts}>
      <ContactInputs />
    </CreatePage>
  );
}
