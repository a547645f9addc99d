import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import type { Reconciliation } from '../domain/match-options';

const CAUSES = ['unmatchedCents', 'notInBankCents', 'otherCents'] as const;

function AccountBalance({ account }: { account: Reconciliation }): ReactNode {
  const { t, locale } = useReader();
  const { ibans, date, bankCents, booksCents, notInBank } = account;
  return (
    <Panel title={`${ibans.map((iban) => `…${iban.slice(-4)}`).join(', ')} · ${formatDay(date)}`}>
      <KeyFigures
        figures={[
          [t('reconciliation.difference'), bankCents - booksCents],
          [t('reconciliation.bank'), bankCents],
          [t('reconciliation.books'), booksCents],
        ]}
      />
      <ul className="preview-lines">
        {CAUSES.filter((cause) => account[cause] !== 0).map((cause) => (
          <li key={cause}>
            {t(`reconciliation.causes.${cause}`, { amount: formatMoney(account[cause], locale) })}
          </li>
        ))}
      </ul>
      {notInBank.length > 0 && (
        <details>
          <summary>{t('reconciliation.showPayments')}</summary>
          <DataTable
            className="lead-column"
            rows={notInBank}
            pagination={inPagesOf(10)}
            columns={[
              { title: t('fields.concept'), cell: ({ label, date: day }) => `${formatDay(day)} · ${label}` },
              { title: t('fields.amountCents'), cents: ({ item }) => item.amountCents },
            ]}
          />
        </details>
      )}
    </Panel>
  );
}

export function ReconciliationPanel(): ReactNode {
  const { query } = useCustom<Reconciliation[]>({
    url: '/api/bank-statements/reconciliation',
    method: 'get',
  });
  return query.data?.data.map((account) => <AccountBalance key={account.ibans.join()} account={account} />);
}
