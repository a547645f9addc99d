import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import type { AccountStatement } from '@modules/ledger';
import { StatementTable } from '@modules/ledger/web';
import { projects } from '@modules/projects';
import { formatMoney } from '@platform/domain/numbers';
import type { ApiRecord } from '@platform/domain/resource';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';

export default function FundPanel({ record }: { record: ApiRecord<typeof projects> }): ReactNode {
  const { t, locale } = useReader();
  const fund = useCustom<AccountStatement>({ url: `/api/projects/${record.id}/fund`, method: 'get' }).query
    .data?.data;
  if (!fund?.lines.length) return null;
  return (
    <Panel title={`${t('settlements.fields.fundCents')}: ${formatMoney(fund.balanceCents, locale)}`}>
      <StatementTable lines={fund.lines} />
    </Panel>
  );
}
