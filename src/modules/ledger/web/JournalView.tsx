import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useReader } from '@platform/web/runtime';
import { JOURNAL_PAGE_SIZE, JOURNAL_PATH, journalPath, type JournalPage } from '../domain/journal';
import { PeriodPicker, usePeriod } from './PeriodPicker';

const FILTERS = ['account', 'purpose', 'result', 'userId', 'contactId', 'projectId'];

export default function JournalView(): ReactNode {
  const { t, locale } = useReader();
  const [search, setSearch] = useSearchParams();
  const period = usePeriod();
  const page = Math.max(1, Math.trunc(Number(search.get('page'))) || 1);
  const filters = Object.fromEntries([...search].filter(([key]) => FILTERS.includes(key)));
  const { query } = useCustom<JournalPage>({
    url: '/api/ledger/journal',
    method: 'get',
    config: { query: { ...filters, ...period, page } },
  });
  const exports = ['xlsx', 'a3', 'contaplus', 'hledger'].map((format): [string, string, object] => [
    t(`books.formats.${format}`),
    '/api/ledger/export',
    { format, ...period },
  ]);
  const isFiltered = Object.keys(filters).length > 0;
  return (
    <Page
      title={[t('books.journal'), filters.account].filter(Boolean).join(' · ')}
      description={t('books.exportNote')}
      actions={<DownloadButtons files={exports} />}
    >
      <GroupTabs group="books" />
      <Panel>
        <PeriodPicker />
        <Loaded query={query}>
          {({ lines, total, debitCents, creditCents }) => (
            <>
              {isFiltered && (
                <p>
                  {t('fields.balanceCents')}: <strong>{formatMoney(debitCents - creditCents, locale)}</strong>{' '}
                  · <Link to={JOURNAL_PATH}>{t('list.showAll')}</Link>
                </p>
              )}
              <DataTable
                className="lead-column"
                rows={lines}
                pagination={{
                  ...inPagesOf(JOURNAL_PAGE_SIZE),
                  total,
                  current: page,
                  onChange: (next) => setSearch({ ...Object.fromEntries(search), page: String(next) }),
                }}
                columns={[
                  {
                    title: t('fields.concept'),
                    cell: ({ concept, path, isReversal }) => (
                      <Link to={path}>
                        {concept} {isReversal ? `(${t('books.reversed')})` : ''}
                      </Link>
                    ),
                  },
                  { title: t('fields.date'), cell: ({ date }) => formatDay(date) },
                  {
                    title: t('fields.account'),
                    cell: ({ account }) => <Link to={journalPath({ account, ...period })}>{account}</Link>,
                  },
                  { title: t('fields.name'), cell: ({ party }) => party },
                  { title: t('fields.debitCents'), cents: ({ cents }) => (cents > 0 ? cents : null) },
                  { title: t('fields.creditCents'), cents: ({ cents }) => (cents < 0 ? -cents : null) },
                ]}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
