import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { users } from '@modules/users';
import { formatDay } from '@platform/domain/dates';
import { formatIban } from '@platform/domain/format-value';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { formatMoney, sum, type Cents } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { useReader } from '@platform/web/runtime';
import type { PayablePayslip } from '../domain/payable';
import { recoveries, transferAmount, type Pays } from '../domain/transfer-amount';
import { PayslipDoubts } from './PayslipDoubts';
import './transfers.css';

export type Lines = { payrollId: number; pays?: Pays }[];

interface PayslipChooserProps {
  /** The page to show. */
  payslips: PayablePayslip[];
  /** Those of the pages shown before, which stay chosen. */
  earlier: PayablePayslip[];
  value?: Lines;
  onChange?: (lines: Lines) => void;
}

/** As many as can be paid and fit in one file. One that may have been paid already is only ever chosen singly. */
export const allLines = (payslips: PayablePayslip[]): Lines =>
  payslips
    .flatMap(({ id, obstacle, earlierPayment, oncePaidOn, overlappingId }) =>
      obstacle || earlierPayment || oncePaidOn || overlappingId ? [] : { payrollId: id },
    )
    .slice(0, MAX_CHILD_ROWS);

export function PayslipChooser({ payslips, earlier, value = [], onChange }: PayslipChooserProps): ReactNode {
  const { t, locale } = useReader();
  const ids = new Set(value.map(({ payrollId }) => payrollId));
  const known = new Map([...earlier, ...payslips].map((payslip) => [payslip.id, payslip]));
  const chosen = value.flatMap(({ payrollId }) => known.get(payrollId) ?? []);
  const isFull = ids.size >= MAX_CHILD_ROWS;
  const all = allLines(payslips);
  const hasAll = all.length > 0 && all.every(({ payrollId }) => ids.has(payrollId));
  const without = (id: number): Lines => value.filter(({ payrollId }) => payrollId !== id);
  const toggle = (id: number): void => onChange?.(ids.has(id) ? without(id) : [...value, { payrollId: id }]);
  const paysOf = (id: number): Pays | undefined => value.find(({ payrollId }) => payrollId === id)?.pays;
  const dueOf = (payslip: PayablePayslip): Cents => transferAmount(payslip, paysOf(payslip.id));
  const inFileOrder = chosen.toSorted((a, b) => a.id - b.id);
  const recovered = recoveries(inFileOrder, dueOf);
  const amountOf = (payslip: PayablePayslip): Cents =>
    dueOf(payslip) - (recovered[inFileOrder.indexOf(payslip)] ?? 0);
  const isBarred = ({ id, obstacle }: PayablePayslip): boolean =>
    !ids.has(id) && (obstacle !== null || isFull);
  const withTheRest = [...value, ...all.filter(({ payrollId }) => !ids.has(payrollId))].slice(
    0,
    MAX_CHILD_ROWS,
  );

  const columns: DataColumn<PayablePayslip>[] = [
    {
      title: t('fields.professionalId'),
      cell: (payslip) => (
        <Checkbox
          checked={ids.has(payslip.id)}
          disabled={isBarred(payslip) || (payslip.earlierPayment !== null && !ids.has(payslip.id))}
          aria-label={`${payslip.name}, ${formatDay(payslip.date)}`}
          onChange={() => toggle(payslip.id)}
        >
          {payslip.name}
        </Checkbox>
      ),
    },
    {
      title: t('transfers.fields.payrollId'),
      cell: (payslip) => (
        <div>
          {[formatDay(payslip.date), payslip.concept].filter(Boolean).join(' · ')}
          {amountOf(payslip) !== dueOf(payslip) && (
            <p className="muted">
              {t('transfers.fields.recoveredCents')}:{' '}
              {formatMoney(dueOf(payslip) - amountOf(payslip), locale)}
            </p>
          )}
          <PayslipDoubts
            payslip={payslip}
            pays={paysOf(payslip.id)}
            disabled={isBarred(payslip)}
            onChoose={(pays) => onChange?.([...without(payslip.id), { payrollId: payslip.id, pays }])}
          />
        </div>
      ),
    },
    {
      title: t('fields.iban'),
      cell: ({ obstacle, professionalId, iban }) =>
        obstacle ? (
          <Link className="payslip-obstacle" to={recordPath(users, professionalId)}>
            {t(`errors.${obstacle}`)}
          </Link>
        ) : (
          formatIban(iban ?? '')
        ),
    },
    { title: t('transfers.fields.amountCents'), cents: amountOf },
  ];

  return (
    <>
      <div className="payslip-chooser-summary">
        <Checkbox
          checked={hasAll}
          indeterminate={chosen.length > 0 && !hasAll}
          onChange={({ target }) => onChange?.(target.checked && !isFull ? withTheRest : [])}
        >
          {t('transfers.chooseAll')}
        </Checkbox>
        <strong role="status">
          {t('transfers.chosen', {
            count: chosen.length,
            total: formatMoney(sum(chosen.map(amountOf)), locale),
          })}
        </strong>
      </div>
      {isFull && <p className="muted">{t('transfers.full', { max: MAX_CHILD_ROWS })}</p>}
      <DataTable className="payslip-chooser lead-column" rowKey="id" rows={payslips} columns={columns} />
    </>
  );
}
