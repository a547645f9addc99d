import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  isEmptyValue,
  isShown,
  isWritable,
  type AnyValues,
  type Field,
  type RowsField,
} from '@platform/domain/fields';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { DataTable, type DataColumn } from '../../layout/DataTable';
import { Panel } from '../../layout/Page';
import { FieldValue, isNumeric, sourceOf } from './FieldValue';

interface DetailsProps {
  resource: Resource;
  record: ApiRecord;
  /** Left out, every field. */
  names?: readonly string[];
}

export function ChildRowsTable({
  resource,
  record,
  name,
}: Omit<DetailsProps, 'names'> & { name: string }): ReactNode {
  const { t } = useTranslation();
  const source = sourceOf(resource.name, record);
  const rows = record[name] as AnyValues[];
  const columns = Object.entries((resource.fields[name] as RowsField).fields)
    .filter(([child, field]) => isShown(field) && rows.some((row) => !isEmptyValue(row[child])))
    .map(([child, field]): DataColumn<AnyValues> => ({
      key: child,
      title: fieldLabel(t, resource.name, child),
      align: isNumeric(field) ? 'right' : undefined,
      cell: (row) => (
        <FieldValue owner={resource.name} name={child} field={field} record={row} source={source} />
      ),
    }));
  return <DataTable columns={columns} rows={rows} />;
}

/** A field without a value is left out, and so is a flag that only the server sets until it is set. */
function isListed(field: Field | undefined, value: unknown): field is Field {
  if (!field || field.kind === 'rows' || !isShown(field) || isEmptyValue(value)) return false;
  return value !== false || isWritable(field);
}

export function FieldList({
  resource,
  record,
  names = Object.keys(resource.fields),
}: DetailsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <dl className="field-list">
      {names.map((name) => {
        const field = resource.fields[name];
        if (!isListed(field, record[name])) return null;
        return (
          <div
            key={name}
            className={field.kind === 'longText' || field.kind === 'markdown' ? 'field-wide' : undefined}
          >
            <dt>{fieldLabel(t, resource.name, name)}</dt>
            <dd>
              <FieldValue
                owner={resource.name}
                name={name}
                field={field}
                record={record}
                source={sourceOf(resource.name, record)}
              />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function RecordDetails({
  resource,
  record,
  names = Object.keys(resource.fields),
}: DetailsProps): ReactNode {
  const { t } = useTranslation();
  const tables = names.filter(
    (name) => resource.fields[name]?.kind === 'rows' && !isEmptyValue(record[name]),
  );
  return (
    <>
      {names.some((name) => isListed(resource.fields[name], record[name])) && (
        <Panel>
          <FieldList resource={resource} record={record} names={names} />
        </Panel>
      )}
      {tables.map((name) => (
        <Panel key={name} title={fieldLabel(t, resource.name, name)}>
          <ChildRowsTable resource={resource} record={record} name={name} />
        </Panel>
      ))}
    </>
  );
}
