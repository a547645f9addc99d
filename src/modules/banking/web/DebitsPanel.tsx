import { useCustom } from '@refinedev/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '@platform/domain/dates';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import { alreadyShown } from '@platform/web/providers/api-error';
import type { Credit } from '../domain/match-evidence';
import type { Unmatched } from '../domain/match-options';
import { MatchDialog } from './MatchDialog';
import { useSettle } from './use-settle';

export function DebitsPanel(): ReactNode {
  const { t } = useTranslation();
  const settle = useSettle();
  const [choosing, setChoosing] = useState<Credit>();
  const { query } = useCustom<{ total: number; movements: Unmatched[] }>({
    url: '/api/bank-movements/debits',
    method: 'get',
  });
  const { total = 0, movements = [] } = query.data?.data ?? {};
  const proposed = movements.filter(({ proposal }) => proposal);
  async function acceptAll(): Promise<void> {
    for (const { id, proposal } of proposed) await settle(id, 'match', proposal?.input).catch(alreadyShown);
  }
  const acceptButton = proposed.length > 0 && (
    <CommandButtons
      main="accept"
      commands={[
        {
          key: 'accept',
          kind: 'action',
          label: t('bank-movements.acceptProposed', { count: proposed.length }),
          run: acceptAll,
        },
      ]}
    />
  );
  if (total === 0) return null;
  return (
    <Panel title={t('bank-movements.debitsToMatch', { total })} actions={acceptButton}>
      <DataTable
        className="lead-column"
        rowKey="id"
        rows={movements}
        pagination={inPagesOf(10)}
        columns={[
          {
            title: t('fields.description'),
            cell: ({ description, date }) => `${formatDay(date)} · ${description}`,
          },
          { title: t('fields.amountCents'), cents: ({ amountCents }) => amountCents },
          {
            title: t('bank-movements.proposal'),
            cell: ({ proposal }) => proposal?.label ?? <span className="muted">—</span>,
          },
          {
            title: t('bank-movements.actions.match.label'),
            align: 'right',
            cell: (movement) => (
              <Button onClick={() => setChoosing(movement)}>{t('bank-movements.chooseMatch')}</Button>
            ),
          },
        ]}
      />
      {total > movements.length && (
        <p className="muted">{t('bank-movements.newestShown', { shown: movements.length })}</p>
      )}
      {choosing && <MatchDialog movement={choosing} settle={settle} onClose={() => setChoosing(undefined)} />}
    </Panel>
  );
}
