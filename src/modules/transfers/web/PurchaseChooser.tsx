import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { purchases } from '@modules/purchases';
import { formatDay, type Day } from '@platform/domain/dates';
import { formatIban } from '@platform/domain/format-value';
import { recordPath } from '@platform/domain/resource';
import type { ControlProps } from '@platform/web/crud/form/control';
import { DataTable } from '@platform/web/layout/DataTable';
import type { PayablePurchase } from '../domain/payable';

type Rows = { purchaseId: number }[];

export const payableRows = (bills: PayablePurchase[], dueBy: Day): Rows =>
  bills
    .filter(({ obstacle, dueDate, amountCents }) => !obstacle && dueDate <= dueBy && amountCents > 0)
    .map(({ id }) => ({ purchaseId: id }));

export function PurchaseChooser({
  bills,
  value,
  onChange,
}: ControlProps<Rows> & { bills: PayablePurchase[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <DataTable
      className="record-table payslip-chooser"
      rowKey="id"
      rows={bills}
      rowSelection={{
        selectedRowKeys: value?.map(({ purchaseId }) => purchaseId),
        onChange: (ids) => onChange?.(ids.map((id) => ({ purchaseId: Number(id) }))),
        getTitleCheckboxProps: () => ({ 'aria-label': t('list.selectPage') }),
        getCheckboxProps: ({ name, concept, obstacle }) => ({
          disabled: Boolean(obstacle),
          'aria-label': `${name}, ${concept}`,
        }),
      }}
      columns={[
        { title: t('transfers.fields.name'), cell: ({ name }) => name },
        {
          title: t('purchases.one'),
          cell: ({ id, concept }) => <Link to={recordPath(purchases, id)}>{concept}</Link>,
        },
        { title: t('purchases.fields.dueDate'), cell: ({ dueDate }) => formatDay(dueDate) },
        {
          title: t('fields.iban'),
          cell: ({ iban, obstacle }) =>
            obstacle ? (
              <span className="payslip-doubt">{t(`errors.${obstacle}`)}</span>
            ) : (
              formatIban(iban ?? '')
            ),
        },
        { title: t('fields.amountCents'), cents: ({ amountCents }) => amountCents },
      ]}
    />
  );
}
