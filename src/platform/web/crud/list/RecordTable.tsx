import { getDefaultSortOrder } from '@refinedev/antd';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { hasColumn, type Field } from '@platform/domain/fields';
import { formatValue } from '@platform/domain/format-value';
import { recordPath, type ApiRecord, type Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { DataTable, type DataColumn } from '../../layout/DataTable';
import { namedCheckboxes } from '../../layout/selection';
import { toSorters } from '../../providers/list-url';
import { useReader } from '../../runtime';
import { FieldValue, isNumeric, sourceOf } from '../show/FieldValue';
import type { RecordTableState } from './use-record-table';
import type { Selection } from './use-selection';

/** A code such as F2026-0027 must not break at its dash. */
const LONGEST_CODE = 14;

/** Custom renderers for some columns, by field. A record holds only its columns, and the fields that these need. */
export type Cells<R extends Resource = Resource> = Record<
  string,
  { needs: readonly (keyof R['fields'] & string)[]; render: (record: ApiRecord<R>) => ReactNode }
>;

interface RecordTableProps {
  resource: Resource;
  table: RecordTableState;
  columns: readonly string[];
  cells?: Cells;
  selection?: Selection;
}

/** The first column links to the record. */
export function RecordTable({ resource, table, columns, cells, selection }: RecordTableProps): ReactNode {
  const reader = useReader();
  const { t } = reader;
  const navigate = useNavigate();
  const { tableProps, state } = table;
  const sorters = toSorters(state.sort ?? resource.sort);

  function renderLink(record: ApiRecord, name: string, field: Field): ReactNode {
    const text =
      formatValue(reader, resource.name, name, field, record) ||
      t([`${resource.name}.untitled`, 'common.open']);
    return (
      <Link
        className={`record-link${text.length <= LONGEST_CODE ? ' figure' : ''}`}
        to={recordPath(resource, record.id)}
      >
        {text}
      </Link>
    );
  }

  function renderValue(record: ApiRecord, name: string, field: Field): ReactNode {
    const custom = cells?.[name]?.render(record);
    if (custom !== undefined) return custom;
    const source = sourceOf(resource.name, record);
    return <FieldValue owner={resource.name} name={name} field={field} record={record} source={source} />;
  }

  function toColumn(name: string, index: number): DataColumn<ApiRecord> {
    const field = resource.fields[name] as Field;
    const render = index === 0 && resource.path ? renderLink : renderValue;
    return {
      dataIndex: name,
      title: fieldLabel(t, resource.name, name),
      align: isNumeric(field) ? 'right' : undefined,
      sorter: hasColumn(field),
      sortOrder: getDefaultSortOrder(name, sorters) ?? null,
      cell: (record) => render(record, name, field),
    };
  }

  function openRow(event: MouseEvent, record: ApiRecord): void {
    const onControl = (event.target as Element).closest('a, button, label, .ant-table-selection-column');
    if (resource.path && !onControl && !window.getSelection()?.toString())
      void navigate(recordPath(resource, record.id));
  }

  return (
    <DataTable<ApiRecord>
      className="record-table"
      rowKey="id"
      rows={tableProps.dataSource}
      columns={columns.map(toColumn)}
      // A list is always sorted, and a new order starts at the first page.
      sortDirections={['ascend', 'descend', 'ascend']}
      onChange={(_, ...change) => tableProps.onChange?.({ current: 1, pageSize: table.pageSize }, ...change)}
      onRow={(record) => ({ onClick: (event: MouseEvent) => openRow(event, record) })}
      rowSelection={
        selection && {
          selectedRowKeys: selection.records.map(({ id }) => id),
          onChange: (_, rows) => selection.setOnPage(rows),
          ...namedCheckboxes<ApiRecord>(t, ({ label }) => label),
        }
      }
    />
  );
}
