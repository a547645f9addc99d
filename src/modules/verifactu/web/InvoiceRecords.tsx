import './verifactu.css';
import { useAbility } from '@casl/react';
import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { invoices } from '@modules/invoices';
import type { Ability } from '@platform/domain/ability';
import { formatTimestamp } from '@platform/domain/dates';
import type { ApiRecord } from '@platform/domain/resource';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import type { RecordSummary } from '../domain/records';
import { AMENDMENT_FIELDS, ANNULMENT_FIELDS } from '../domain/settings';
import { RecordAction } from './RecordAction';
import { RecordState } from './RecordState';
import { DECLARATION_PATH } from './paths';

type Props = { invoice: ApiRecord<typeof invoices> };

function Actions({ invoice, latest }: Props & { latest: RecordSummary }): ReactNode {
  const url = `/api/invoices/${invoice.id}/verifactu`;
  if (latest.isAnnulment) return latest.canAmend && <RecordAction name="resend" url={`${url}/amend`} />;
  const customer = latest.recipient ?? invoice.customer;
  const values = {
    customerName: customer?.name,
    customerTaxId: customer?.taxId,
    country: customer?.country,
    notInCensus: latest.recipient?.notInCensus ?? false,
  };
  return (
    <div className="button-row">
      {latest.canAmend && (
        <RecordAction name="amend" url={`${url}/amend`} fields={AMENDMENT_FIELDS} values={values} />
      )}
      <RecordAction name="annul" url={`${url}/annul`} fields={ANNULMENT_FIELDS} />
    </div>
  );
}

/** Where an invoice stands with the tax agency. One that was issued without a record shows nothing. */
function RecordsOf({ invoice }: Props): ReactNode {
  const { t, timeZone } = useReader();
  const canIssue = useAbility<Ability>().can('issue', invoices.name);
  const records =
    useCustom<RecordSummary[]>({ url: `/api/invoices/${invoice.id}/verifactu`, method: 'get' }).query.data
      ?.data ?? [];
  const latest = records.at(-1);
  if (!latest) return null;
  return (
    <Panel
      title={t('verifactu.title')}
      actions={latest.environment === 'test' && <Badge>{t('verifactu.options.mode.test')}</Badge>}
    >
      <div className="verifactu-records">
        {records.map((record) => (
          <div key={record.id} className="verifactu-state">
            <RecordState record={record} />
            <small>
              {[
                formatTimestamp(record.generatedAt, timeZone),
                record.isAmendment && t('verifactu.amendment'),
                record.isAnnulment && t('verifactu.annulment'),
                record.reason,
                record.receipt && `CSV ${record.receipt}`,
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </div>
        ))}
        {latest.needsAmendment && <strong>{t('verifactu.needsAmendment')}</strong>}
        {canIssue && <Actions invoice={invoice} latest={latest} />}
        <Link to={DECLARATION_PATH}>{t('verifactu.declaration.title')}</Link>
      </div>
    </Panel>
  );
}

export default function InvoiceRecords({ record }: { record: Props['invoice'] }): ReactNode {
  return (
    <>
      <RecordWarnings source="/api/verifactu" />
      {record.status !== 'draft' && <RecordsOf invoice={record} />}
    </>
  );
}
