import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { invoices } from '@modules/invoices';
import { formatDay } from '@platform/domain/dates';
import { formatMoney, sum } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { Badge } from '@platform/web/layout/Badge';
import { useReader } from '@platform/web/runtime';
import type { PendingCredit } from '../domain/responses';
import type { Proposal } from '../domain/propose-matches';

function ShareView({ invoice, amountCents, typedOn }: Proposal['shares'][number]): ReactNode {
  const { t, locale } = useReader();
  const amount = formatMoney(amountCents, locale);
  const asNew =
    amountCents === invoice.dueCents
      ? t('bank-movements.settles', { amount })
      : t('bank-movements.paysPart', { amount, due: formatMoney(invoice.dueCents, locale) });
  return (
    <div>
      <Link to={recordPath(invoices, invoice.id)}>{invoice.code}</Link> · {invoice.payerName}
      <div className="muted">
        {typedOn ? t('bank-movements.isTyped', { amount, day: formatDay(typedOn) }) : asNew}
      </div>
    </div>
  );
}

interface ProposalViewProps {
  credit: PendingCredit;
  disabled: boolean;
  /** The credit is the payment that was typed on this invoice. */
  onLink: (invoiceId: number) => void;
}

export function ProposalView({ credit, disabled, onLink }: ProposalViewProps): ReactNode {
  const { t, locale } = useReader();
  const { proposal, quotedPaid, equalPayments, moreEqualPayments, amountCents } = credit;
  const leftOver = amountCents - sum(proposal?.shares.map((share) => share.amountCents) ?? [amountCents]);
  return (
    <div className="credit-proposal">
      {quotedPaid.map(({ id, code }) => (
        <Link key={id} className="credit-caution" to={recordPath(invoices, id)}>
          {t('bank-movements.quotesPaid', { code })}
        </Link>
      ))}
      {proposal?.shares.map((share) => (
        <ShareView key={share.invoice.id} {...share} />
      ))}
      {proposal && (
        <div className="button-row">
          {proposal.clues.map((clue) => (
            <Badge key={clue} tone={proposal.clues.length > 1 ? 'primary' : 'orange'}>
              {t(`bank-movements.clues.${clue}`)}
            </Badge>
          ))}
        </div>
      )}
      {!proposal && quotedPaid.length === 0 && (
        <span className="muted">{t('bank-movements.noProposal')}</span>
      )}
      {leftOver > 0 && (
        <span className="credit-caution">
          {t('bank-movements.leftOver', { amount: formatMoney(leftOver, locale) })}
        </span>
      )}
      {equalPayments.map(({ invoice, date }, index) => (
        <div key={index}>
          <Link className="credit-caution" to={recordPath(invoices, invoice.id)}>
            {t('bank-movements.alreadyPaid', { code: invoice.code, day: formatDay(date) })}
          </Link>{' '}
          <Button size="small" disabled={disabled} onClick={() => onLink(invoice.id)}>
            {t('bank-movements.options.ifTyped.same')}
          </Button>
        </div>
      ))}
      {moreEqualPayments > 0 && (
        <span className="muted">{t('bank-movements.moreEqual', { more: moreEqualPayments })}</span>
      )}
    </div>
  );
}
