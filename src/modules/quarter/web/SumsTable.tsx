import { Pagination } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatMoney } from '@platform/domain/numbers';
import { useReader } from '@platform/web/runtime';
import { totalOf } from '../domain/summary';

interface SumsTableProps<Item> {
  items: Item[];
  /** The key of the first column's heading, and how each row is named. */
  heading: string;
  name: (item: Item) => ReactNode;
  /** The amounts, by the key of their heading under `quarter.columns`. */
  amounts: Record<string, (item: Item) => number>;
  emptyText: string;
}

const PAGE_SIZE = 15;

/** The last row adds up every item, on this page or not. */
export function SumsTable<Item>({
  items,
  heading,
  name,
  amounts,
  emptyText,
}: SumsTableProps<Item>): ReactNode {
  const { t, locale } = useReader();
  const [page, setPage] = useState(1);
  if (items.length === 0) return <p className="muted">{emptyText}</p>;
  const columns = Object.entries(amounts).map(([key, value]) => ({
    label: t(`quarter.columns.${key}`),
    value,
  }));
  const cells = (summed: Item[]): ReactNode =>
    columns.map(({ label, value }) => (
      <td key={label} className="numeric figure" data-label={label}>
        {formatMoney(totalOf(summed, value), locale)}
      </td>
    ));
  return (
    <>
      <table className="plain-table sums-table">
        <thead>
          <tr>
            <th>{t(`quarter.columns.${heading}`)}</th>
            {columns.map(({ label }) => (
              <th key={label} className="numeric">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((item, index) => (
            <tr key={index}>
              <th scope="row">{name(item)}</th>
              {cells([item])}
            </tr>
          ))}
          <tr className="sums-total">
            <th scope="row">{t('quarter.columns.total')}</th>
            {cells(items)}
          </tr>
        </tbody>
      </table>
      <Pagination
        align="end"
        hideOnSinglePage
        showSizeChanger={false}
        current={page}
        pageSize={PAGE_SIZE}
        total={items.length}
        onChange={setPage}
      />
    </>
  );
}
