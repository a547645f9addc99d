import type { TableProps } from 'antd';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The part of a table's `rowSelection` that names its checkboxes for screen readers. */
export const namedCheckboxes = <Row,>(
  t: TFunction,
  nameOf: (row: Row) => string,
): TableProps<Row>['rowSelection'] => ({
  getTitleCheckboxProps: () => ({ 'aria-label': t('list.selectPage') }),
  getCheckboxProps: (row) => ({ name: 'selected', 'aria-label': t('list.selectRow', { name: nameOf(row) }) }),
});

export function SelectionBar({ count, children }: { count: number; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="bulk-bar" role="group" aria-label={t('list.selection')}>
      <strong role="status">{t('list.selected', { count })}</strong>
      {children}
    </div>
  );
}
