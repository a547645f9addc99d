import { useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Day } from '@platform/domain/dates';
import { FieldsForm } from '@platform/web/crud/form/FieldsForm';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import type { ListedTable } from '../domain/terms';
import { rateTables } from '../resource';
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
  const { mutateAsync } = useCustomMutation();
  const target = table.id
    ? ({ url: `${RATE_TABLES_API}/${table.id}`, method: 'patch' } as const)
    : ({ url: RATE_TABLES_API, method: 'post' } as const);
  return (
    <FieldsForm
      owner={rateTables.name}
      fields={rateTables.fields}
      record={table}
      onSave={async (values) => (await mutateAsync({ ...target, values })).data}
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
