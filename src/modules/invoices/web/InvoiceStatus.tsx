import type { ReactNode } from 'react';
import { formatMoney } from '@platform/domain/numbers';
import { optionLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { useReader } from '@platform/web/runtime';
import { invoices } from '../resource';
import type { Invoice } from './invoice';

/** An invoice can be part paid, overdue and corrected at once: the badge says the most pressing, and the rest goes under it. */
export function InvoiceStatus({ invoice }: { invoice: Invoice }): ReactNode {
  const { t, locale } = useReader();
  const { status, correctsId, correctedCents, outstandingCents, totalCents, daysOverdue } = invoice;
  if (correctsId && status === 'issued')
    return <Badge value="corrected">{t('invoices.state.corrective')}</Badge>;
  const statusText = optionLabel(t, invoices.name, 'status', status);
  const amount = formatMoney(Math.abs(outstandingCents), locale);
  const details = [
    daysOverdue && status === 'part_paid' && statusText,
    correctedCents !== 0 && status !== 'corrected' && t('invoices.state.hasCorrections'),
    outstandingCents > 0 && outstandingCents !== totalCents && t('invoices.state.owed', { amount }),
    outstandingCents < 0 && amount,
  ].filter((detail) => typeof detail === 'string');
  return (
    <span className="invoice-status">
      {daysOverdue ? (
        <Badge value="overdue">{t('invoices.state.overdue', { count: daysOverdue })}</Badge>
      ) : (
        <Badge value={status}>{statusText}</Badge>
      )}
      {details.map((detail) => (
        <small key={detail}>{detail}</small>
      ))}
    </span>
  );
}
