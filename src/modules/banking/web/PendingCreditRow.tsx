import { Button } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { alreadyShown } from '@platform/web/providers/api-error';
import { useReader } from '@platform/web/runtime';
import type { PendingCredit } from '../domain/responses';
import { ConfirmDialog } from './ConfirmDialog';
import { MatchDialog } from './MatchDialog';
import { ProposalView } from './ProposalView';
import type { Settle } from './use-settle';

interface PendingCreditRowProps {
  credit: PendingCredit;
  disabled: boolean;
  settle: Settle;
}

export function PendingCreditRow({ credit, disabled, settle }: PendingCreditRowProps): ReactNode {
  const { t, locale } = useReader();
  const summaryId = useId();
  const [choosing, setChoosing] = useState(false);
  const [matching, setMatching] = useState(false);
  const { id, date, amountCents, recordedCents, description, proposal } = credit;
  const button = { 'aria-describedby': summaryId, disabled };
  const confirm = (payments: object[]): void => void settle(id, 'confirm', { payments }).catch(alreadyShown);
  const proposed = proposal?.shares.map(({ invoice, amountCents, typedOn }) => ({
    invoiceId: invoice.id,
    amountCents,
    ifTyped: typedOn ? 'same' : 'other',
  }));

  return (
    <li>
      <div id={summaryId}>
        <strong className="figure credit-amount">{formatMoney(amountCents, locale)}</strong>{' '}
        <span className="muted">{formatDay(date)}</span>
        <div className="credit-text">{description}</div>
        {recordedCents > 0 && (
          <div className="muted">
            {t('bank-movements.partRecorded', { amount: formatMoney(recordedCents, locale) })}
          </div>
        )}
      </div>
      <ProposalView
        credit={credit}
        disabled={disabled}
        onLink={(invoiceId) => confirm([{ invoiceId, amountCents, ifTyped: 'same' }])}
      />
      <div className="button-row">
        {proposed && (
          <Button {...button} type="primary" onClick={() => confirm(proposed)}>
            {t('bank-movements.actions.confirm.label')}
          </Button>
        )}
        <Button {...button} onClick={() => setChoosing(true)}>
          {proposed ? t('bank-movements.change') : t('bank-movements.choose')}
        </Button>
        <Button {...button} onClick={() => setMatching(true)}>
          {t('bank-movements.notAnInvoice')}
        </Button>
        <Button {...button} onClick={() => void settle(id, 'ignore').catch(alreadyShown)}>
          {t('bank-movements.actions.ignore.label')}
        </Button>
      </div>
      {matching && <MatchDialog movement={credit} settle={settle} onClose={() => setMatching(false)} />}
      {choosing && (
        <ConfirmDialog
          credit={credit}
          shares={proposal?.shares}
          onConfirm={(input) => settle(id, 'confirm', input)}
          onClose={() => setChoosing(false)}
        />
      )}
    </li>
  );
}
