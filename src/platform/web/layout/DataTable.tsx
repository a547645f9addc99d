import { Table, type TableColumnType, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import { formatMoney, sum, type Cents } from '@platform/domain/numbers';
import { useRuntime } from '../runtime';

export interface DataColumn<Row> extends Omit<TableColumnType<Row>, 'render'> {
  title: string;
  cell?: (row: Row, index: number) => ReactNode;
  /** Makes it a column of amounts. A null leaves the cell empty. */
  cents?: (row: Row) => Cents | null;
}

interface DataTableProps<Row> extends Omit<TableProps<Row>, 'columns' | 'dataSource'> {
  rows?: readonly Row[];
  columns: DataColumn<Row>[];
  /** The title of a last row that adds up each column of amounts, over every page. */
  total?: string;
}

/** antd would draw a row with a field named `children` as a branch of a tree. */
const FLAT = { childrenColumnName: 'subRows' };

/** antd's table, whose rows become cards on a phone, with each column's title beside its value. */
export function DataTable<Row extends object>({
  rows = [],
  columns,
  total,
  className = '',
  ...props
}: DataTableProps<Row>): ReactNode {
  const { locale } = useRuntime();
  const positions = new Map(rows.map((row, index) => [row, index]));
  const money = (cents: Cents | null | undefined): ReactNode =>
    typeof cents === 'number' && <span className="figure">{formatMoney(cents, locale)}</span>;

  const toColumn = ({ cell, cents, ...column }: DataColumn<Row>, index: number): TableColumnType<Row> => ({
    key: (column.dataIndex as string | undefined) ?? index,
    align: cents && 'right',
    ...column,
    render: (_, row, position) => (cell ? cell(row, position) : money(cents?.(row))),
    onCell: (row) => ({ ...column.onCell?.(row), 'data-label': column.title }),
  });

  const summary = (): ReactNode => (
    <tr className="total-row">
      <th scope="row">{total}</th>
      {columns.slice(1).map(({ title, cents }, index) => (
        <td key={index} data-label={title}>
          {cents && money(sum(rows.map((row) => cents(row) ?? 0)))}
        </td>
      ))}
    </tr>
  );

  return (
    <Table<Row>
      rowKey={(row) => positions.get(row) ?? 0}
      pagination={false}
      expandable={FLAT}
      rowHoverable={false}
      showSorterTooltip={false}
      className={`data-table ${className}`}
      dataSource={rows}
      columns={columns.map(toColumn)}
      summary={total ? summary : undefined}
      {...props}
    />
  );
}

/** `pagination` for a table that is given all its rows. */
export const inPagesOf = (pageSize: number): TableProps['pagination'] => ({
  pageSize,
  hideOnSinglePage: true,
  showSizeChanger: false,
  showLessItems: true,
});
