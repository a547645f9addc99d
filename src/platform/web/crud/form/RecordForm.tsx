import { useAbility } from '@casl/react';
import { useForm } from '@refinedev/antd';
import type { HttpError } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router';
import { writableFields, type Ability } from '@platform/domain/ability';
import { fieldNamed, fieldsOfKind, type AnyValues, type Fields } from '@platform/domain/fields';
import { recordPath, type ApiRecord, type Resource } from '@platform/domain/resource';
import { Panel } from '../../layout/Page';
import { useToday } from '../../runtime';
import { FieldsForm } from './FieldsForm';

export interface RecordFormProps {
  resource: Resource;
  /** The record to edit; without it, the form creates one. */
  record?: ApiRecord;
  /** What a new record starts with, under anything that the address sets. */
  defaults?: AnyValues;
  /** Replacements for declared fields, such as a choice with fewer options. */
  overrides?: Fields;
  children?: ReactNode;
}

/** `?projectId=3` opens the form with that project chosen. */
function presetValues(fields: Fields, search: URLSearchParams): AnyValues {
  const presets = [...search].flatMap(([name, text]): [string, unknown][] => {
    const kind = fieldNamed(fields, name)?.kind;
    if (kind === 'reference') return /^\d{1,9}$/.test(text) ? [[name, Number(text)]] : [];
    return kind === 'date' || kind === 'choice' || kind === 'text' ? [[name, text]] : [];
  });
  return Object.fromEntries(presets);
}

/** One set of inputs for creating and editing, limited to what the account may write. */
export function RecordForm({ resource, record, defaults, overrides, children }: RecordFormProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const fields = {
    ...writableFields(useAbility<Ability>(), record ? 'update' : 'create', resource),
    ...overrides,
  };
  const today = useToday();
  const dates = fieldsOfKind(fields, 'date').flatMap(([name, { startsToday }]) =>
    startsToday ? [[name, today] as const] : [],
  );
  const done = record
    ? t([`${resource.name}.updated`, 'form.saved'])
    : t([`${resource.name}.created`, 'form.saved']);
  const { form, onFinish } = useForm<ApiRecord, HttpError, AnyValues>({
    resource: resource.name,
    action: record ? 'edit' : 'create',
    id: record?.id,
    redirect: false,
    invalidates: [],
    disableServerSideValidation: true,
    successNotification: { type: 'success', message: done },
    // The page has the record already. Were this query to share its cache entry, a refetch would reset the inputs.
    queryOptions: { enabled: false, queryKey: ['form'] },
  });
  return (
    <Panel>
      <FieldsForm
        owner={resource.name}
        fields={fields}
        form={form}
        autoFocus
        folds
        record={record ?? { ...Object.fromEntries(dates), ...defaults, ...presetValues(fields, search) }}
        onSave={async (values) => (await onFinish(values))?.data}
        onSaved={(saved) => void navigate(recordPath(resource, saved.id as number), { replace: true })}
        onCancel={() => void navigate(record ? recordPath(resource, record.id) : (resource.path ?? '/'))}
      >
        {children}
      </FieldsForm>
    </Panel>
  );
}
