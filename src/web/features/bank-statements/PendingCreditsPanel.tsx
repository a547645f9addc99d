import { Pagination } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PendingCredits } from '@domain/banking/answers';
import { Panel } from '@web/layout/Page';
import { Loaded } from '@web/layout/States';
import { useApiQuery } from '@web/providers/use-api';
import { PendingCreditRow } from './PendingCreditRow';
import './bank-statements.css';

const PAGE_SIZE = 10;

function CreditList({ credits, total }: PendingCredits): ReactNode {
  const { t } = useTranslation();
  const [asked, setPage] = useState(1);
  if (total === 0) return null;
  // Confirming the last credit of the last page takes that page away.
  const page = Math.min(asked, Math.ceil(credits.length / PAGE_SIZE));
  return (
    <Panel title={t('bank-movements.toConfirm', { total })}>
      <p className="muted">{t('bank-movements.toConfirmHint')}</p>
      <ul className="credits">
        {credits.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((credit) => (
          <PendingCreditRow key={credit.id} credit={credit} />
        ))}
      </ul>
      <Pagination
        align="end"
        hideOnSinglePage
        showSizeChanger={false}
        current={page}
        pageSize={PAGE_SIZE}
        total={credits.length}
        onChange={setPage}
      />
    </Panel>
  );
}

export function PendingCreditsPanel(): ReactNode {
  const query = useApiQuery<PendingCredits>('/api/bank-movements/proposals');
  return <Loaded query={query}>{(pending) => <CreditList {...pending} />}</Loaded>;
}
