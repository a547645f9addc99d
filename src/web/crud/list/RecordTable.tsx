import { Table, type TableColumnType } from 'antd';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { hasColumn, type Field } from '@domain/fields';
import { formatValue } from '@domain/format-value';
import { recordPath, type ApiRecord, type Resource } from '@domain/resource';
import { fieldLabel } from '@domain/texts';
import { useReader } from '../../runtime';
import { FieldValue, isNumeric, sourceOf } from '../show/FieldValue';
import type { ListState } from './list-state';

interface RecordTableProps {
  resource: Resource;
  records: ApiRecord[];
  state: ListState;
  columns?: readonly string[];
}

/** The first column links to the record. On a phone each row becomes a card. */
export function RecordTable({
  resource,
  records,
  state,
  columns = resource.columns,
}: RecordTableProps): ReactNode {
  const reader = useReader();
  const navigate = useNavigate();
  const sort = state.sort ?? resource.sort;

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
          <Link className="record-link" to={recordPath(resource, record.id)}>
            {formatValue(reader, resource.name, name, field, record) ||
              reader.t([`${resource.name}.untitled`, 'common.open'])}
          </Link>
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
    const onControl = (event.target as Element).closest('a, button, label');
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
      columns={columns.map(columnOf)}
      onRow={(record) => ({ onClick: (event: MouseEvent) => openRow(event, record) })}
      onChange={(_, __, sorter) => {
        const [{ columnKey, order } = {}] = [sorter].flat();
        state.change({ sort: `${order === 'descend' ? '-' : ''}${String(columnKey)}` });
      }}
    />
  );
}
