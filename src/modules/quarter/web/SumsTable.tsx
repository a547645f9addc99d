import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';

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
export function SumsTable<Item extends object>({
  items,
  heading,
  name,
  amounts,
  emptyText,
}: SumsTableProps<Item>): ReactNode {
  const { t } = useTranslation();
  if (items.length === 0) return <p className="muted">{emptyText}</p>;
  return (
    <DataTable<Item>
      className="sums-table"
      rows={items}
      pagination={inPagesOf(PAGE_SIZE)}
      total={t('quarter.columns.total')}
      columns={[
        { title: t(`quarter.columns.${heading}`), rowScope: 'row', cell: name },
        ...Object.entries(amounts).map(([key, cents]) => ({ title: t(`quarter.columns.${key}`), cents })),
      ]}
    />
  );
}
