import type { ReactNode } from 'react';
import { initialValues } from '@platform/domain/fields';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { invoices } from '../resource';
import { InvoiceInputs } from './InvoiceInputs';

const DEFAULTS = { lines: [initialValues(invoices.fields.lines.fields)] };

export default function InvoiceCreatePage(): ReactNode {
  return (
    <CreatePage resource={invoices} defaults={DEFAULTS}>
      <InvoiceInputs />
    </CreatePage>
  );
}
