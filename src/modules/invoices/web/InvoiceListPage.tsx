import { Can } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import ListPage from '@platform/web/crud/list/ListPage';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { invoices } from '../resource';
import { AgeingStrip } from './AgeingStrip';
import type { Invoice } from './invoice';
import { InvoiceStatus } from './InvoiceStatus';
import './invoices.css';

const CELLS = {
  concept: ({ concept }: Invoice) => (
    <span className="invoice-concept" title={concept}>
      {concept}
    </span>
  ),
  status: (invoice: Invoice) => <InvoiceStatus invoice={invoice} />,
};

export default function InvoiceListPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <ListPage
      resource={invoices}
      cells={CELLS}
      above={
        <>
          <RecordWarnings source="/api/verifactu" />
          <AgeingStrip />
        </>
      }
      actions={
        <Can I="issue" a={invoices.name}>
          <LinkButton to={`${invoices.path}/issued-elsewhere`}>{t('invoices.elsewhere.open')}</LinkButton>
        </Can>
      }
    />
  );
}
