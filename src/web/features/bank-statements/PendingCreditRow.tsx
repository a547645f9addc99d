import { Button, Modal } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { PendingCredit } from '@domain/banking/answers';
import { formatDay } from '@domain/dates';
import { formatMoney, sum } from '@domain/numbers';
import { recordPath } from '@domain/resource';
import { bankMovements } from '@domain/resources/bills/bank-movements';
import { invoices } from '@domain/resources/bills/invoices';
import { FieldsForm } from '@web/crud/form/FieldsForm';
import { Badge } from '@web/layout/Badge';
import { alreadyShown, useSend } from '@web/providers/use-api';
import { useReader, useRuntime } from '@web/runtime';
import { showSuccess } from '@web/shell/popup';

function ProposalView({ credit }: { credit: PendingCredit }): ReactNode {
  const { t, locale } = useReader();
  const { proposal, alreadyPaid, amountCents } = credit;
  const money = (cents: number): string => formatMoney(cents, locale);
  const leftOver = amountCents - sum(proposal?.shares.map((share) => share.amountCents) ?? [amountCents]);
  return (
    <div className="credit-proposal">
      {proposal?.shares.map(({ invoice, amountCents: share }) => (
        <div key={invoice.id}>
          <Link to={recordPath(invoices, invoice.id)}>{invoice.code}</Link> · {invoice.payerName}
          <div className="muted">
            {share === invoice.dueCents
              ? t('bank-movements.settles', { amount: money(share) })
              : t('bank-movements.paysPart', { amount: money(share), due: money(invoice.dueCents) })}
          </div>
        </div>
      ))}
      {proposal ? (
        <div className="button-row">
          {proposal.clues.map((clue) => (
            <Badge key={clue} tone={proposal.clues.length > 1 ? 'primary' : 'orange'}>
              {t(`bank-movements.clues.${clue}`)}
            </Badge>
          ))}
        </div>
      ) : (
        <span className="muted">{t('bank-movements.noProposal')}</span>
      )}
      {leftOver > 0 && (
        <span className="credit-caution">{t('bank-movements.leftOver', { amount: money(leftOver) })}</span>
      )}
      {alreadyPaid.slice(0, 3).map(({ id, code }, index) => (
        <Link key={index} className="credit-caution" to={recordPath(invoices, id)}>
          {t('bank-movements.alreadyPaid', { code })}
        </Link>
      ))}
    </div>
  );
}

export function PendingCreditRow({ credit }: { credit: PendingCredit }): ReactNode {
  const { t, locale } = useReader();
  const runtime = useRuntime();
  const send = useSend();
  const summaryId = useId();
  const [busy, setBusy] = useState<string>();
  const [choosing, setChoosing] = useState(false);
  const { id, date, amountCents, recordedCents, description, proposal } = credit;
  const shares = proposal?.shares.map(({ invoice, amountCents }) => ({
    invoiceId: invoice.id,
    amountCents,
    labels: { invoiceId: invoice.code },
  }));

  async function act(verb: 'confirm' | 'ignore', input?: object): Promise<void> {
    setBusy(verb);
    await send('post', `/api/bank-movements/${id}/${verb}`, input).finally(() => setBusy(undefined));
    showSuccess(runtime, t(`bank-movements.actions.${verb}.done`));
  }
  const buttonFor = (verb: 'confirm' | 'ignore', input?: object) => ({
    'aria-describedby': summaryId,
    loading: busy === verb,
    disabled: busy !== undefined,
    onClick: () => void act(verb, input).catch(alreadyShown),
    children: t(`bank-movements.actions.${verb}.label`),
  });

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
      <ProposalView credit={credit} />
      <div className="button-row">
        {shares && <Button type="primary" {...buttonFor('confirm', { payments: shares })} />}
        <Button aria-describedby={summaryId} onClick={() => setChoosing(true)}>
          {shares ? t('bank-movements.change') : t('bank-movements.choose')}
        </Button>
        <Button {...buttonFor('ignore')} />
      </div>
      {choosing && (
        <Modal
          open
          width={680}
          title={`${formatMoney(amountCents, locale)} · ${formatDay(date)}`}
          footer={null}
          maskClosable={false}
          onCancel={() => setChoosing(false)}
        >
          <p>{description}</p>
          <FieldsForm
            owner={bankMovements.name}
            fields={bankMovements.actions.confirm.input}
            record={{ payments: shares ?? [{ amountCents }] }}
            submitLabel={t('bank-movements.actions.confirm.label')}
            warnOfUnsaved={false}
            onSave={(input) => act('confirm', input)}
            onCancel={() => setChoosing(false)}
          />
        </Modal>
      )}
    </li>
  );
}
