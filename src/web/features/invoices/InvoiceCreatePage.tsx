import type { ReactNode } from 'react';
import { initialValues } from '@domain/fields';
import { invoices } from '@domain/resources/bills/invoices';
import CreatePage from '@web/crud/form/CreatePage';
import { InvoiceInputs } from './InvoiceInputs';

const DEFAULTS = { lines: [initialValues(invoices.fields.lines.fields)] };

export default function InvoiceCreatePage(): ReactNode {
  return (
    <CreatePage resource={invoices} defaults={DEFAULTS}>
      <InvoiceInputs />
    </CreatePage>
  );
}
