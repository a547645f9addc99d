import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { DEFAULT_PAGE_SIZE, useRecords } from '@platform/web/crud/list/use-records';
import { Panel } from '@platform/web/layout/Page';
import { Pager } from '@platform/web/layout/Pager';
import { useReader } from '@platform/web/runtime';
import { invoices } from '../resource';
import type { Invoice } from './invoice';

/** On an original: its correctives, drafts included. */
export function CorrectionsPanel({ invoice }: { invoice: Invoice }): ReactNode {
  const { t, locale } = useReader();
  const [page, setPage] = useState(1);
  const { records = [], total } = useRecords(invoices, {
    filters: { correctsId: invoice.id },
    sort: 'id',
    page,
  });
  if (records.length === 0) return null;
  return (
    <Panel title={t('invoices.balance.correctives')}>
      <ul className="invoice-items">
        {records.map(({ id, code, date, dueDate, status, correctionReason, totalCents }) => (
          <li key={id}>
            <span>
              <Link className="record-link" to={recordPath(invoices, id)}>
                {code ?? t('invoices.options.status.draft')}
              </Link>
              <small>{[date && formatDay(date), correctionReason].filter(Boolean).join(' · ')}</small>
              {status === 'annulled' && <small>{t('invoices.options.status.annulled')}</small>}
              {status === 'issued' && dueDate && (
                <small>{t('invoices.balance.dueOn', { date: formatDay(dueDate) })}</small>
              )}
            </span>
            <span className="figure">{formatMoney(totalCents, locale)}</span>
          </li>
        ))}
      </ul>
      <Pager simple current={page} pageSize={DEFAULT_PAGE_SIZE} total={total} onChange={setPage} />
    </Panel>
  );
}

/** On a corrective: what it corrects, and why. */
export function OriginalPanel({ invoice, originalId }: { invoice: Invoice; originalId: number }): ReactNode {
  const { t } = useReader();
  const { labels, correctionReason, correctionCause } = invoice;
  return (
    <Panel title={t('invoices.fields.correctsId')}>
      <ul className="invoice-items">
        <li>
          <span>
            <Link className="record-link" to={recordPath(invoices, originalId)}>
              {labels?.correctsId}
            </Link>
            <small>{t('invoices.balance.onOriginal')}</small>
          </span>
        </li>
        {correctionCause && (
          <li>
            <span>
              {correctionReason}
              <small>{t(`invoices.options.correctionCause.${correctionCause}`)}</small>
            </span>
          </li>
        )}
      </ul>
    </Panel>
  );
}
