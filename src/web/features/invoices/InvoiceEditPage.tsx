import type { ReactNode } from 'react';
import { invoices } from '@domain/resources/bills/invoices';
import EditPage from '@web/crud/form/EditPage';
import { InvoiceInputs } from './InvoiceInputs';

export default function InvoiceEditPage(): ReactNode {
  return (
    <EditPage resource={invoices}>
      <InvoiceInputs />
    </EditPage>
  );
}
