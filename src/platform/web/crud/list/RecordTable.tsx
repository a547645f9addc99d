import './record-table.css';
import { ArrowDownOutlined, ArrowUpOutlined } from '@ant-design/icons';
import { Checkbox } from 'antd';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { hasColumn, type Field } from '@platform/domain/fields';
import { formatValue } from '@platform/domain/format-value';
import { recordPath, type ApiRecord, type Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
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

interface Column {
  name: string;
  field: Field;
  title: string;
  className?: string;
}

function ColumnHeader({
  column,
  sort,
  state,
}: {
  column: Column;
  sort: string;
  state: ListState;
}): ReactNode {
  const { name, field, title, className } = column;
  const order = sort === name ? 'ascending' : sort === `-${name}` ? 'descending' : undefined;
  const Arrow = order === 'descending' ? ArrowDownOutlined : ArrowUpOutlined;
  return (
    <th scope="col" className={className} aria-sort={order}>
      {hasColumn(field) ? (
        <button
          type="button"
          onClick={() => state.change({ sort: order === 'ascending' ? `-${name}` : name })}
        >
          {title}
          <Arrow aria-hidden />
        </button>
      ) : (
        title
      )}
    </th>
  );
}

/**
 * The first column links to the record. On a phone each row becomes a card. It is a plain table:
 * antd's would add a tenth to the page's script for what the server does anyway.
 */
export function RecordTable(props: RecordTableProps): ReactNode {
  const { resource, records, state, cells, selection } = props;
  const reader = useReader();
  const { t } = reader;
  const navigate = useNavigate();
  const allSelected = Boolean(selection && records.every(selection.has));
  const columns = (props.columns ?? resource.columns).map((name): Column => {
    const field = resource.fields[name] as Field;
    const title = fieldLabel(t, resource.name, name);
    return { name, field, title, className: isNumeric(field) ? 'numeric' : undefined };
  });

  function linkTo(record: ApiRecord, { name, field }: Column): ReactNode {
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

  function valueOf(record: ApiRecord, { name, field }: Column): ReactNode {
    const replaced = cells?.[name]?.(record);
    if (replaced !== undefined) return replaced;
    const source = sourceOf(resource.name, record);
    return <FieldValue owner={resource.name} name={name} field={field} record={record} source={source} />;
  }

  function openRow(event: MouseEvent, record: ApiRecord): void {
    const onControl = (event.target as Element).closest('a, button, label, .select-cell');
    if (resource.path && !onControl && !window.getSelection()?.toString())
      void navigate(recordPath(resource, record.id));
  }

  return (
    <div className="record-table">
      <table>
        <thead>
          <tr>
            {selection && (
              <th scope="col" className="select-cell">
                <Checkbox
                  aria-label={t('list.selectPage')}
                  checked={allSelected}
                  indeterminate={!allSelected && records.some(selection.has)}
                  onChange={() => selection.set(records, !allSelected)}
                />
              </th>
            )}
            {columns.map((column) => (
              <ColumnHeader
                key={column.name}
                column={column}
                sort={state.sort ?? resource.sort}
                state={state}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {records.map((record) => (
            <tr
              key={record.id}
              data-row-key={record.id}
              className={selection?.has(record) ? 'selected' : undefined}
              onClick={(event) => openRow(event, record)}
            >
              {selection && (
                <td className="select-cell">
                  <Checkbox
                    aria-label={t('list.selectRow', { name: record.label })}
                    checked={selection.has(record)}
                    onChange={({ target }) => selection.set([record], target.checked)}
                  />
                </td>
              )}
              {columns.map((column, index) => (
                <td key={column.name} className={column.className} data-label={column.title}>
                  {index === 0 && resource.path ? linkTo(record, column) : valueOf(record, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
