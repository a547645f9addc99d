import { useCustom, useCustomMutation } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Alert, Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { invoices } from '@modules/invoices';
import { formatTimestamp } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import { Badge } from '@platform/web/layout/Badge';
import { DataTable } from '@platform/web/layout/DataTable';
import { DownloadLink } from '@platform/web/layout/DownloadLink';
import { Panel } from '@platform/web/layout/Page';
import { Pager } from '@platform/web/layout/Pager';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { useReader } from '@platform/web/runtime';
import type { ChainReport, RecordSummary } from '../domain/records';
import { RecordState } from './RecordState';

const VIEWS = ['all', 'pending', 'to_amend'];
const PAGE_SIZE = 10;
const FAULTS_SHOWN = 10;

function RecordsTable({ records }: { records: RecordSummary[] }): ReactNode {
  const { t, timeZone } = useReader();
  const cells: Record<string, (record: RecordSummary) => ReactNode> = {
    position: ({ position, environment }) => `${position} · ${t(`verifactu.options.mode.${environment}`)}`,
    invoice: ({ invoiceId, code, isAmendment, isAnnulment }) => (
      <span>
        <Link to={recordPath(invoices, invoiceId)}>{code}</Link>
        {isAmendment && ` · ${t('verifactu.amendment')}`}
        {isAnnulment && ` · ${t('verifactu.annulment')}`}
      </span>
    ),
    generatedAt: ({ generatedAt }) => formatTimestamp(generatedAt, timeZone),
    state: (record) => <RecordState record={record} />,
    link: ({ fault }) =>
      fault ? <Badge tone="red">{t(`verifactu.faults.${fault}`)}</Badge> : t('verifactu.linked'),
    xml: ({ id, hash }) => (
      <DownloadLink path={`/api/verifactu/records/${id}/xml`}>{hash.slice(0, 8)}…</DownloadLink>
    ),
  };
  const columns = Object.entries(cells).map(([name, cell]) => ({
    title: t(`verifactu.columns.${name}`),
    cell,
  }));
  return <DataTable rows={records} columns={columns} />;
}

function Report({ report: { records, faults } }: { report: ChainReport }): ReactNode {
  const { t } = useReader();
  const lines = faults.slice(0, FAULTS_SHOWN).map(({ environment, position, fault }, index) => (
    <div key={index}>
      {position} · {t(`verifactu.options.mode.${environment}`)}: {t(`verifactu.faults.${fault}`)}
    </div>
  ));
  return (
    <Alert
      type={faults.length > 0 ? 'error' : 'success'}
      showIcon
      message={t('verifactu.verified', { records, faults: faults.length })}
      description={lines.length > 0 && lines}
    />
  );
}

/** The chain, newest first, with each record checked against the one before. */
export function RecordsPanel(): ReactNode {
  const { t } = useReader();
  const { mutate, mutation } = useCustomMutation<ChainReport>();
  const [{ view, page }, setList] = useState({ view: 'all', page: 1 });
  const report = mutation.data?.data;
  const { query } = useCustom<{ records: RecordSummary[]; total: number }>({
    url: '/api/verifactu/records',
    method: 'get',
    config: { query: { view, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE } },
    queryOptions: { placeholderData: keepPreviousData },
  });
  const verify = (): void => mutate({ url: '/api/verifactu/verify', method: 'post', values: {} });
  return (
    <Panel
      title={t('verifactu.chain.length')}
      actions={
        <div className="button-row">
          <Select
            aria-label={t('list.view')}
            virtual={false}
            popupMatchSelectWidth={false}
            value={view}
            options={VIEWS.map((value) => ({ value, label: t(`verifactu.views.${value}`) }))}
            onChange={(chosen) => setList({ view: chosen, page: 1 })}
          />
          <Button onClick={verify}>{t('verifactu.verify')}</Button>
        </div>
      }
    >
      <div className="stack">
        {report && <Report report={report} />}
        <Loaded query={query}>
          {({ records, total }) => (
            <>
              {records.length > 0 ? (
                <RecordsTable records={records} />
              ) : (
                <EmptyState text={t('list.noMatches')} />
              )}
              <Pager
                align="end"
                current={page}
                pageSize={PAGE_SIZE}
                total={total}
                onChange={(chosen) => setList({ view, page: chosen })}
              />
            </>
          )}
        </Loaded>
      </div>
    </Panel>
  );
}
