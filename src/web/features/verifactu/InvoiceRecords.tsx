import { useAbility } from '@casl/react';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Ability } from '@domain/ability';
import { formatTimestamp } from '@domain/dates';
import type { AnyValues } from '@domain/fields';
import type { ApiRecord } from '@domain/resource';
import { invoices } from '@domain/resources/bills/invoices';
import type { RecordSummary } from '@domain/verifactu/records';
import { AMENDMENT_FIELDS, verifactu } from '@domain/verifactu/settings';
import { FieldsForm } from '@web/crud/form/FieldsForm';
import { FormDialog } from '@web/crud/form/FormDialog';
import { Badge } from '@web/layout/Badge';
import { Panel } from '@web/layout/Page';
import { useApiQuery, useSend } from '@web/providers/use-api';
import { useReader, useRuntime } from '@web/runtime';
import { showSuccess } from '@web/shell/popup';
import { DECLARATION_PATH } from './paths';
import { RecordState } from './RecordState';
import './verifactu.css';

type Props = { invoice: ApiRecord<typeof invoices> };

function AmendButton({ invoice }: Props): ReactNode {
  const { t } = useReader();
  const runtime = useRuntime();
  const send = useSend();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  async function amend(values: AnyValues): Promise<void> {
    await send('post', `/api/invoices/${invoice.id}/verifactu/amend`, values);
    showSuccess(runtime, t('verifactu.amend.done'));
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('verifactu.amend.label')}</Button>
      {asking && (
        <FormDialog title={t('verifactu.amend.label')} onCancel={close}>
          <p>{t('verifactu.amend.help')}</p>
          <FieldsForm
            owner={verifactu.name}
            fields={AMENDMENT_FIELDS}
            record={{ customerName: invoice.customer?.name, customerTaxId: invoice.customer?.taxId }}
            submitLabel={t('verifactu.amend.label')}
            warnOfUnsaved={false}
            onSave={amend}
            onSaved={close}
            onCancel={close}
          />
        </FormDialog>
      )}
    </>
  );
}

/** Where an invoice stands with the tax agency. One that was issued without a record shows nothing. */
export function InvoiceRecords({ invoice }: Props): ReactNode {
  const { t, timeZone } = useReader();
  const canAmend = useAbility<Ability>().can('issue', invoices.name);
  const { data: records = [] } = useApiQuery<RecordSummary[]>(`/api/invoices/${invoice.id}/verifactu`);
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
                record.receipt && `CSV ${record.receipt}`,
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </div>
        ))}
        {canAmend && latest.needsAmendment && <AmendButton invoice={invoice} />}
        <Link to={DECLARATION_PATH}>{t('verifactu.declaration.title')}</Link>
      </div>
    </Panel>
  );
}
