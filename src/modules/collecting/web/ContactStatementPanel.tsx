import { useAbility } from '@casl/react';
import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { contacts } from '@modules/contacts';
import type { AccountStatement } from '@modules/ledger';
import { StatementTable } from '@modules/ledger/web';
import type { Ability } from '@platform/domain/ability';
import { formatMoney } from '@platform/domain/numbers';
import type { ApiRecord } from '@platform/domain/resource';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { mayCollect } from '../domain/debtors';

export default function ContactStatementPanel({ record }: { record: ApiRecord<typeof contacts> }): ReactNode {
  const { t, locale } = useReader();
  const url = `/api/contacts/${record.id}/statement`;
  const enabled = mayCollect(useAbility<Ability>());
  const statement = useCustom<AccountStatement>({ url, method: 'get', queryOptions: { enabled } }).query.data
    ?.data;
  if (!statement?.lines.length) return null;
  const { balanceCents, lines } = statement;
  const amount = formatMoney(Math.abs(balanceCents), locale);
  return (
    <Panel
      title={balanceCents < 0 ? t('debtors.weOwe', { amount }) : t('debtors.theyOwe', { amount })}
      actions={<DownloadButtons files={[[t('debtors.statement'), `${url}/pdf`]]} />}
    >
      <StatementTable lines={lines} />
    </Panel>
  );
}
