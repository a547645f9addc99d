import './quarter.css';
import { FileExcelOutlined, FileZipOutlined, LeftOutlined, RightOutlined } from '@ant-design/icons';
import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Button, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearchParams } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { periodOf, shiftQuarter, type Quarter } from '@platform/domain/quarters';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useDownload } from '@platform/web/providers/use-download';
import type { QuarterSummary } from '../domain/summary';
import { QuarterSums } from './QuarterSums';

function DownloadButton({ kind, of, ...button }: ButtonProps & { kind: string; of: Quarter }): ReactNode {
  const download = useDownload();
  const [busy, setBusy] = useState(false);
  function start(): void {
    setBusy(true);
    void download(`/api/quarter/${kind}`, { year: of.year, quarter: of.quarter }).finally(() =>
      setBusy(false),
    );
  }
  return <Button {...button} loading={busy} onClick={start} />;
}

function QuarterSwitch({ year, quarter }: Quarter): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { from, to } = periodOf({ year, quarter });
  function linkTo(by: number): string {
    const other = shiftQuarter({ year, quarter }, by);
    return `${pathname}?year=${other.year}&quarter=${other.quarter}`;
  }
  return (
    <div className="quarter-switch">
      <LinkButton to={linkTo(-1)} icon={<LeftOutlined aria-hidden />} aria-label={t('quarter.previous')} />
      <LinkButton to={linkTo(1)} icon={<RightOutlined aria-hidden />} aria-label={t('quarter.next')} />
      <h2 aria-live="polite">{t('quarter.name', { year, quarter })}</h2>
      <span className="muted">
        {formatDay(from)} – {formatDay(to)}
      </span>
    </div>
  );
}

export default function QuarterPage(): ReactNode {
  const { t } = useTranslation();
  const [search] = useSearchParams();
  const asked = { year: search.get('year') ?? undefined, quarter: search.get('quarter') ?? undefined };
  const { query } = useCustom<QuarterSummary>({
    url: '/api/quarter',
    method: 'get',
    config: { query: asked },
    queryOptions: { placeholderData: keepPreviousData },
  });
  const actions = query.data && (
    <>
      <DownloadButton kind="xlsx" of={query.data.data} icon={<FileExcelOutlined aria-hidden />}>
        {t('quarter.downloadWorkbook')}
      </DownloadButton>
      <DownloadButton kind="zip" of={query.data.data} icon={<FileZipOutlined aria-hidden />} type="primary">
        {t('quarter.downloadZip')}
      </DownloadButton>
    </>
  );
  return (
    <Page title={t('quarter.title')} description={t('quarter.notes.notFilings')} actions={actions}>
      <Loaded query={query}>
        {(summary) => (
          <>
            <QuarterSwitch year={summary.year} quarter={summary.quarter} />
            <QuarterSums key={`${summary.year}-${summary.quarter}`} summary={summary} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
