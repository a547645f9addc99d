import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { payrolls } from '@modules/payrolls';
import { formatNumber } from '@platform/domain/numbers';
import { recordPath, type Labelled } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { useReader } from '@platform/web/runtime';
import { usedAmounts, type SettlementLine } from '../domain/settlement-steps';

/** Each row reads from left to right as that person's sum. A name leads to the payslip, once there is one. */
export function LinesTable({ lines }: { lines: (SettlementLine & Labelled)[] }): ReactNode {
  const { t, locale } = useReader();
  const person = (line: SettlementLine & Labelled): ReactNode => (
    <>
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
    </>
  );
  const amounts = usedAmounts(lines).map((name): DataColumn<SettlementLine> => ({
    title: t(`settlements.columns.${name}`),
    cents: (line) => (line[name] > 0 || name === 'netCents' ? line[name] : null),
  }));
  return (
    <div className="pay-lines" role="group" aria-label={t('settlements.fields.lines')} tabIndex={0}>
      <DataTable<SettlementLine>
        rows={lines}
        columns={[{ title: t('fields.userId'), rowScope: 'row', cell: person }, ...amounts]}
        total={t('settlements.fields.totalCents')}
      />
    </div>
  );
}
