import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { users } from '@modules/users';
import { formatDay } from '@platform/domain/dates';
import { formatValue } from '@platform/domain/format-value';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { formatMoney, sum } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { useReader } from '@platform/web/runtime';
import type { PayablePayslip } from '../domain/payable';
import { transferAmount, type Pays } from '../domain/transfer-amount';
import { transfers } from '../resource';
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
    .flatMap(({ id, obstacle, earlierPayment, oncePaidOn, twinId }) =>
      obstacle || earlierPayment || oncePaidOn || twinId ? [] : { payrollId: id },
    )
    .slice(0, MAX_CHILD_ROWS);

export function PayslipChooser({ payslips, earlier, value = [], onChange }: PayslipChooserProps): ReactNode {
  const reader = useReader();
  const { t, locale } = reader;
  const ids = new Set(value.map(({ payrollId }) => payrollId));
  const known = new Map([...earlier, ...payslips].map((payslip) => [payslip.id, payslip]));
  const chosen = value.flatMap(({ payrollId }) => known.get(payrollId) ?? []);
  const isFull = ids.size >= MAX_CHILD_ROWS;
  const all = allLines(payslips);
  const hasAll = all.length > 0 && all.every(({ payrollId }) => ids.has(payrollId));
  const without = (id: number): Lines => value.filter(({ payrollId }) => payrollId !== id);
  const toggle = (id: number): void => onChange?.(ids.has(id) ? without(id) : [...value, { payrollId: id }]);
  const paysOf = (id: number): Pays | undefined => value.find(({ payrollId }) => payrollId === id)?.pays;
  const amountOf = (payslip: PayablePayslip): number => transferAmount(payslip, paysOf(payslip.id));
  const isBarred = ({ id, obstacle }: PayablePayslip): boolean =>
    !ids.has(id) && (obstacle !== null || isFull);
  const withTheRest = [...value, ...all.filter(({ payrollId }) => !ids.has(payrollId))].slice(
    0,
    MAX_CHILD_ROWS,
  );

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
      <table className="plain-table payslip-chooser">
        <thead>
          <tr>
            <th>{t('fields.professionalId')}</th>
            <th>{t('transfers.fields.payrollId')}</th>
            <th>{t('fields.iban')}</th>
            <th className="numeric">{t('transfers.fields.amountCents')}</th>
          </tr>
        </thead>
        <tbody>
          {payslips.map((payslip) => {
            const { id, name, date, concept, iban, obstacle, professionalId, earlierPayment } = payslip;
            return (
              <tr key={id}>
                <td>
                  <Checkbox
                    checked={ids.has(id)}
                    disabled={isBarred(payslip) || (earlierPayment !== null && !ids.has(id))}
                    aria-label={`${name}, ${formatDay(date)}`}
                    onChange={() => toggle(id)}
                  >
                    {name}
                  </Checkbox>
                </td>
                <td data-label={t('transfers.fields.payrollId')}>
                  <div>
                    {[formatDay(date), concept].filter(Boolean).join(' · ')}
                    <PayslipDoubts
                      payslip={payslip}
                      pays={paysOf(id)}
                      disabled={isBarred(payslip)}
                      onChoose={(pays) => onChange?.([...without(id), { payrollId: id, pays }])}
                    />
                  </div>
                </td>
                <td data-label={t('fields.iban')}>
                  {obstacle ? (
                    <Link className="payslip-obstacle" to={recordPath(users, professionalId)}>
                      {t(`errors.${obstacle}`)}
                    </Link>
                  ) : (
                    formatValue(reader, transfers.name, 'iban', users.fields.iban, { iban })
                  )}
                </td>
                <td className="numeric figure" data-label={t('transfers.fields.amountCents')}>
                  {formatMoney(amountOf(payslip), locale)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
