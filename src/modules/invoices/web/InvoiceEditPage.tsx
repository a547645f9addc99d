import type { ReactNode } from 'react';
import { invoices } from '../resource';
import EditPage from '@platform/web/crud/form/EditPage';
import { InvoiceInputs } from './InvoiceInputs';

export default function InvoiceEditPage(): ReactNode {
  return (
    <EditPage resource={invoices}>
      <InvoiceInputs />
    </EditPage>
  );
}
