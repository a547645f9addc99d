import { Pager } from '@platform/web/layout/Pager';
import './bank-statements.css';
import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { CREDITS_AT_ONCE, type PendingCredits } from '../domain/responses';
import { PendingCreditRow } from './PendingCreditRow';
import { useSettle, type Settle } from './use-settle';

const PAGE_SIZE = 10;
/** The next row moves under the pointer when one is settled, and the second half of a double click must miss it. */
const PAUSE_MS = 900;

export function PendingCreditsPanel(): ReactNode {
  const { t } = useTranslation();
  const send = useSettle();
  const [page, setPage] = useState(1);
  const [paused, setPaused] = useState(false);
  const first = (page - 1) * PAGE_SIZE;
  const inBatch = first % CREDITS_AT_ONCE;
  const { query } = useCustom<PendingCredits>({
    url: '/api/bank-movements/proposals',
    method: 'get',
    config: { query: { _start: first - inBatch } },
    queryOptions: { placeholderData: keepPreviousData },
  });
  // Confirming the last credit of the last page takes that page away.
  if (page > 1 && query.data && first >= query.data.data.total) setPage(page - 1);

  const settle: Settle = (...args) => {
    setPaused(true);
    return send(...args).finally(() => setTimeout(() => setPaused(false), PAUSE_MS));
  };
  const disabled = paused || query.isPlaceholderData;

  return (
    <Loaded query={query}>
      {({ credits, total }) =>
        total > 0 && (
          <Panel title={t('bank-movements.toConfirm', { total })}>
            <p className="muted">{t('bank-movements.toConfirmHint')}</p>
            <ul className="credits">
              {credits.slice(inBatch, inBatch + PAGE_SIZE).map((credit) => (
                <PendingCreditRow key={credit.id} credit={credit} disabled={disabled} settle={settle} />
              ))}
            </ul>
            <Pager align="end" current={page} pageSize={PAGE_SIZE} total={total} onChange={setPage} />
          </Panel>
        )
      }
    </Loaded>
  );
}
