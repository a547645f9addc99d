import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Day } from '@domain/dates';
import type { ListedTable } from '@domain/payroll/terms';
import { rateTables } from '@domain/resources/bills/rate-tables';
import { FieldsForm } from '@web/crud/form/FieldsForm';
import { useSend } from '@web/providers/use-api';
import { useRuntime } from '@web/runtime';
import { showSuccess } from '@web/shell/popup';
import { InputGroup } from '../form-parts';
import { SECTIONS } from './sections';

export const RATE_TABLES_API = `/api/${rateTables.name}`;

interface RateTableFormProps {
  /** With an id it is changed; without, it is added. */
  table: ListedTable;
  onClose: (savedFrom?: Day) => void;
}

export function RateTableForm({ table, onClose }: RateTableFormProps): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const send = useSend();
  return (
    <FieldsForm
      owner={rateTables.name}
      fields={rateTables.fields}
      record={table}
      onSave={(values) =>
        table.id
          ? send('patch', `${RATE_TABLES_API}/${table.id}`, values)
          : send('post', RATE_TABLES_API, values)
      }
      onSaved={({ validFrom }) => {
        showSuccess(runtime, t('form.saved'));
        onClose(validFrom as Day);
      }}
      onCancel={() => onClose()}
    >
      <p className="muted">{t('rate-tables.help')}</p>
      {SECTIONS.map(([section, names]) => (
        <InputGroup key={section} title={t(`rate-tables.sections.${section}`)} names={names} />
      ))}
    </FieldsForm>
  );
}
