import { Checkbox, Table, type TableColumnType } from 'antd';
import type { TFunction } from 'i18next';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { hasColumn, type Field } from '@domain/fields';
import { formatValue } from '@domain/format-value';
import { recordPath, type ApiRecord, type Resource } from '@domain/resource';
import { fieldLabel } from '@domain/texts';
import { useReader } from '../../runtime';
import { FieldValue, isNumeric, sourceOf } from '../show/FieldValue';
import type { ListState } from './list-state';
import type { Selection } from './use-selection';

/** A code such as F2026-0027 must not break at its dash. */
const LONGEST_CODE = 14;

/** Replacements for the way that some columns are drawn, by field. */
export type Cells<R extends Resource = Resource> = Record<string, (record: ApiRecord<R>) => ReactNode>;

interface RecordTableProps {
  resource: Resource;
  records: ApiRecord[];
  state: ListState;
  columns?: readonly string[];
  cells?: Cells;
  selection?: Selection;
}

function selectColumn(t: TFunction, records: ApiRecord[], selection: Selection): TableColumnType<ApiRecord> {
  const all = records.every(selection.has);
  return {
    key: 'select',
    className: 'select-cell',
    title: (
      <Checkbox
        aria-label={t('list.selectPage')}
        checked={all}
        indeterminate={!all && records.some(selection.has)}
        onChange={() => selection.set(records, !all)}
      />
    ),
    render: (_, record) => (
      <Checkbox
        aria-label={t('list.selectRow', { name: record.label })}
        checked={selection.has(record)}
        onChange={({ target }) => selection.set([record], target.checked)}
      />
    ),
  };
}

/** The first column links to the record. On a phone each row becomes a card. */
export function RecordTable({
  resource,
  records,
  state,
  columns = resource.columns,
  cells,
  selection,
}: RecordTableProps): ReactNode {
  const reader = useReader();
  const navigate = useNavigate();
  const sort = state.sort ?? resource.sort;

  function linkTo(record: ApiRecord, value: string): ReactNode {
    const text = value || reader.t([`${resource.name}.untitled`, 'common.open']);
    return (
      <Link
        className={`record-link${text.length <= LONGEST_CODE ? ' figure' : ''}`}
        to={recordPath(resource, record.id)}
      >
        {text}
      </Link>
    );
  }

  function columnOf(name: string, index: number): TableColumnType<ApiRecord> {
    const field = resource.fields[name] as Field;
    const title = fieldLabel(reader.t, resource.name, name);
    const descending = sort === `-${name}`;
    return {
      key: name,
      title,
      align: isNumeric(field) ? 'right' : undefined,
      sorter: hasColumn(field),
      sortOrder: sort === name ? 'ascend' : descending ? 'descend' : null,
      onCell: () => ({ 'data-label': title }) as object,
      render: (_, record) =>
        index === 0 && resource.path ? (
          linkTo(record, formatValue(reader, resource.name, name, field, record))
        ) : cells?.[name] ? (
          cells[name](record)
        ) : (
          <FieldValue
            owner={resource.name}
            name={name}
            field={field}
            record={record}
            source={sourceOf(resource.name, record)}
          />
        ),
    };
  }

  function openRow(event: MouseEvent, record: ApiRecord): void {
    const onControl = (event.target as Element).closest('a, button, label, .select-cell');
    if (resource.path && !onControl && !window.getSelection()?.toString())
      void navigate(recordPath(resource, record.id));
  }

  return (
    <Table<ApiRecord>
      className="record-table"
      rowKey="id"
      size="middle"
      pagination={false}
      showSorterTooltip={false}
      sortDirections={['ascend', 'descend', 'ascend']}
      dataSource={records}
      columns={[...(selection ? [selectColumn(reader.t, records, selection)] : []), ...columns.map(columnOf)]}
      rowClassName={(record) => (selection?.has(record) ? 'selected' : '')}
      onRow={(record) => ({ onClick: (event: MouseEvent) => openRow(event, record) })}
      onChange={(_, __, sorter) => {
        const [{ columnKey, order } = {}] = [sorter].flat();
        state.change({ sort: `${order === 'descend' ? '-' : ''}${String(columnKey)}` });
      }}
    />
  );
}
