import './invoices.css';
import { useCustom } from '@refinedev/core';
import { Alert, Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldInput, FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import { useTypedField } from '@platform/web/crud/form/use-typed';
import { isBadDebtCause } from '../domain/bad-debt';
import { correctiveTotals } from '../domain/correction';
import { invoiceTotals } from '../domain/totals';
import { invoices } from '../resource';
import { InvoiceTotals } from './InvoiceTotals';
import { LineEditor } from './LineEditor';
import type { Invoice, TypedLine } from './invoice';
import { asPriced, numberOrZero } from './typed-values';

const { fields } = invoices;

/** Most offices have one series, and are not asked. */
function SeriesInput(): ReactNode {
  const { t } = useTranslation();
  const series = useCustom<string[]>({ url: '/api/invoices/series', method: 'get' }).query.data?.data ?? [];
  const { record } = useFormScope();
  if (series.length < 2 && !record.series) return null;
  return (
    <Form.Item name="series" label={t('invoices.fields.series')}>
      <Select virtual={false} placeholder={series[0]} options={series.map((value) => ({ value }))} />
    </Form.Item>
  );
}

function LiveTotals(): ReactNode {
  const { standing, correctionCause } = useFormScope().record as Partial<Invoice>;
  const lines = (useTypedField<TypedLine[]>('lines') ?? []).map(asPriced);
  const retentionRate = numberOrZero(useTypedField<number>('retentionRate'));
  return (
    <div aria-live="polite">
      <InvoiceTotals
        totals={
          standing
            ? correctiveTotals(lines, retentionRate, standing, correctionCause)
            : invoiceTotals(lines, retentionRate)
        }
        retentionRate={retentionRate}
      />
    </div>
  );
}

/** A corrective keeps the producer, the retention and the links of its original, so it is not asked for them. */
export function InvoiceInputs(): ReactNode {
  const { t } = useTranslation();
  const { correctsId, correctionCause, labels } = useFormScope().record as Partial<Invoice>;
  const input = (name: keyof typeof fields): ReactNode => <FieldInput name={name} field={fields[name]} />;
  return (
    <>
      {correctsId && (
        <Alert
          type="info"
          showIcon
          message={`${t('invoices.fields.correctsId')} ${labels?.correctsId ?? ''}`}
          description={
            isBadDebtCause(correctionCause)
              ? t('invoices.editor.vatOnlyHelp')
              : t('invoices.editor.correctiveHelp')
          }
        />
      )}
      <div className="field-grid invoice-header-inputs">
        {!correctsId && input('producerId')}
        <div className="invoice-concept-input">{input('concept')}</div>
        <div className="invoice-date-input">
          {input('date')}
          <p className="muted">{t('invoices.editor.dateHelp')}</p>
        </div>
        {input('serviceDate')}
        {input('dueDate')}
        {!correctsId && (
          <>
            {input('projectId')}
            {input('bookingId')}
            {input('customerReference')}
            <SeriesInput />
          </>
        )}
      </div>
      <LineEditor />
      <div className="invoice-foot">
        <FieldInputs names={correctsId ? ['notes'] : ['retentionRate', 'notes']} />
        <LiveTotals />
      </div>
    </>
  );
}
