import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PayablePayslip } from '@domain/banking/answers';
import { formatDay } from '@domain/dates';
import { formatValue } from '@domain/format-value';
import { MAX_CHILD_ROWS } from '@domain/limits';
import { formatMoney, sum } from '@domain/numbers';
import { recordPath } from '@domain/resource';
import { transfers } from '@domain/resources/bills/transfers';
import { users } from '@domain/resources/users/users';
import { useReader } from '@web/runtime';
import './transfers.css';

export type Lines = { payrollId: number }[];

interface PayslipChooserProps {
  payslips: PayablePayslip[];
  value?: Lines;
  onChange?: (lines: Lines) => void;
}

/** As many as can be paid and fit in one file. */
export const allLines = (payslips: PayablePayslip[]): Lines =>
  payslips.flatMap(({ id, obstacle }) => (obstacle ? [] : { payrollId: id })).slice(0, MAX_CHILD_ROWS);

export function PayslipChooser({ payslips, value = [], onChange }: PayslipChooserProps): ReactNode {
  const reader = useReader();
  const { t, locale } = reader;
  const ids = new Set(value.map(({ payrollId }) => payrollId));
  const chosen = payslips.filter(({ id }) => ids.has(id));
  const all = allLines(payslips);
  const toggle = (id: number): void =>
    onChange?.(
      ids.has(id) ? value.filter(({ payrollId }) => payrollId !== id) : [...value, { payrollId: id }],
    );

  return (
    <>
      <div className="payslip-chooser-summary">
        <Checkbox
          checked={chosen.length > 0 && chosen.length === all.length}
          indeterminate={chosen.length > 0 && chosen.length < all.length}
          onChange={({ target }) => onChange?.(target.checked ? all : [])}
        >
          {t('transfers.chooseAll')}
        </Checkbox>
        <strong role="status">
          {t('transfers.chosen', {
            count: chosen.length,
            total: formatMoney(sum(chosen.map(({ amountCents }) => amountCents)), locale),
          })}
        </strong>
      </div>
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
          {payslips.map(({ id, name, date, concept, iban, amountCents, obstacle, professionalId }) => (
            <tr key={id}>
              <td>
                <Checkbox
                  checked={ids.has(id)}
                  disabled={!ids.has(id) && (obstacle !== null || ids.size >= MAX_CHILD_ROWS)}
                  aria-label={`${name}, ${formatDay(date)}`}
                  onChange={() => toggle(id)}
                >
                  {name}
                </Checkbox>
              </td>
              <td data-label={t('transfers.fields.payrollId')}>
                {[formatDay(date), concept].filter(Boolean).join(' · ')}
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
                {formatMoney(amountCents, locale)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
