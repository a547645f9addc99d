import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { payrolls } from '@modules/payrolls';
import { formatMoney, formatNumber } from '@platform/domain/numbers';
import { recordPath, type Labelled } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { useReader } from '@platform/web/runtime';
import { sumOf, usedAmounts, type SettlementLine } from '../domain/settlement-steps';

/** Each row reads from left to right as that person's sum. A name leads to the payslip, once there is one. */
export function LinesTable({ lines }: { lines: (SettlementLine & Labelled)[] }): ReactNode {
  const { t, locale } = useReader();
  const amounts = usedAmounts(lines);
  const cells = (centsOf: (name: (typeof amounts)[number]) => number): ReactNode =>
    amounts.map((name) => (
      <td key={name} className="numeric figure" data-label={t(`settlements.columns.${name}`)}>
        {centsOf(name) > 0 || name === 'netCents' ? formatMoney(centsOf(name), locale) : null}
      </td>
    ));
  return (
    <div className="pay-lines" role="group" aria-label={t('settlements.fields.lines')} tabIndex={0}>
      <table className="plain-table">
        <thead>
          <tr>
            <th>{t('fields.userId')}</th>
            {amounts.map((name) => (
              <th key={name} className="numeric">
                {t(`settlements.columns.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.userId}>
              <th scope="row">
                {line.payrollId ? (
                  <Link to={recordPath(payrolls, line.payrollId)}>{line.labels?.userId}</Link>
                ) : (
                  line.labels?.userId
                )}
                <span className="muted">
                  {optionLabel(t, 'settlements', 'contractType', line.contractType ?? '')} ·{' '}
                  {t('settlements.days', { count: line.days })} ·{' '}
                  {t('settlements.shares', { count: line.share, shares: formatNumber(line.share, locale) })}
                </span>
              </th>
              {cells((name) => line[name])}
            </tr>
          ))}
          <tr className="pay-total">
            <th scope="row">{t('settlements.fields.totalCents')}</th>
            {cells((name) => sumOf(lines, name))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
