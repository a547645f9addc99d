import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { invoices } from '../resource';
import { InvoiceInputs } from './InvoiceInputs';

export default function InvoiceEditPage(): ReactNode {
  return (
    <EditPage resource={invoices}>
      <InvoiceInputs />
    </EditPage>
  );
}
