import type { ReactNode } from 'react';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { contacts } from '../resource';
import { ContactInputs } from './ContactInputs';

export default function ContactCreatePage(): ReactNode {
  return (
    <CreatePage resource={contacts}>
      <ContactInputs />
    </CreatePage>
  );
}
