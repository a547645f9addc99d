import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { EmptyState } from '@platform/web/layout/States';
import type { AccountStatement } from '../domain/statement';

/** The newest line first. */
export function StatementTable({ lines }: Pick<AccountStatement, 'lines'>): ReactNode {
  const { t } = useTranslation();
  if (lines.length === 0) return <EmptyState text={t('books.noLines')} />;
  return (
    <DataTable
      className="lead-column"
      rows={lines.toReversed()}
      pagination={inPagesOf(25)}
      columns={[
        {
          title: t('fields.concept'),
          cell: ({ kind, concept, path }) => (
            <Link to={path}>
              {kind} · {concept}
            </Link>
          ),
        },
        { title: t('fields.date'), cell: ({ date }) => formatDay(date) },
        { title: t('fields.amountCents'), cents: ({ amountCents }) => amountCents },
        { title: t('fields.balanceCents'), cents: ({ balanceCents }) => balanceCents },
      ]}
    />
  );
}
