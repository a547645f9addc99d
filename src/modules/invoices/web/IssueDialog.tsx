import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay, isDay, type Day } from '@platform/domain/dates';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { FieldsForm } from '@platform/web/crud/form/FieldsForm';
import { FormDialog } from '@platform/web/crud/form/FormDialog';
import { useTypedField } from '@platform/web/crud/form/use-typed';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import type { ActionDialogProps } from '@platform/web/crud/show/use-record-commands';
import { Loaded } from '@platform/web/layout/States';
import { proposedDates, type IssueDay } from '../domain/issue-day';
import { invoices } from '../resource';
import type { Invoice } from './invoice';

function DateNotice({ today, mustBeToday }: IssueDay): ReactNode {
  const { t } = useTranslation();
  const date = useTypedField<Day>('date') ?? today;
  if (!isDay(date)) return null;
  const isLate = mustBeToday && date < today;
  return (
    <Alert
      type={isLate ? 'warning' : 'info'}
      showIcon
      message={t('invoices.issuing.dated', { date: formatDay(date) })}
      description={isLate && t('invoices.issuing.late')}
    />
  );
}

/** It always sends the date that it shows: with none, the server would take the draft's. */
export function IssueDialog({ draft, run, close }: ActionDialogProps & { draft: Invoice }): ReactNode {
  const { t } = useTranslation();
  const source = `/api/invoices/${draft.id}`;
  const { query } = useCustom<IssueDay>({ url: `${source}/issue-day`, method: 'get' });
  return (
    <FormDialog title={t('invoices.actions.issue.label')} onCancel={close}>
      <div className="stack">
        <RecordWarnings source={source} />
        <p>{t('invoices.actions.issue.confirm')}</p>
      </div>
      <Loaded query={query}>
        {(day) => (
          <FieldsForm
            owner={invoices.name}
            fields={invoices.actions.issue.input}
            record={{ ...proposedDates(draft, day) }}
            submitLabel={t('invoices.actions.issue.label')}
            warnOfUnsaved={false}
            onSave={(input) => run({ ...input, date: input.date ?? day.today })}
            onSaved={close}
            onCancel={close}
          >
            <FieldInputs />
            <DateNotice {...day} />
          </FieldsForm>
        )}
      </Loaded>
    </FormDialog>
  );
}
