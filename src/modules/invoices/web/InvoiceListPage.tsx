import { Can } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import ListPage from '@platform/web/crud/list/ListPage';
import type { Cells } from '@platform/web/crud/list/RecordTable';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { invoices } from '../resource';
import { AgeingStrip } from './AgeingStrip';
import { InvoiceStatus } from './InvoiceStatus';
import './invoices.css';

const CELLS: Cells<typeof invoices> = {
  concept: {
    needs: ['concept'],
    render: ({ concept }) => (
      <span className="invoice-concept" title={concept}>
        {concept}
      </span>
    ),
  },
  status: {
    needs: ['status', 'correctsId', 'correctedCents', 'outstandingCents', 'totalCents', 'daysOverdue'],
    render: (invoice) => <InvoiceStatus invoice={invoice} />,
  },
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
