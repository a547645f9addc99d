import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OffsiteCopy, OffsiteStatus } from '@platform/domain/backups';
import { formatTimestamp } from '@platform/domain/dates';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { Action, BACKUPS, Path, useFileColumns } from './parts';

function Verdict({ held, failure, overdue, checkedAt }: OffsiteStatus): ReactNode {
  const { t, timeZone } = useReader();
  if (held) return <Alert type="info" showIcon message={t('errors.offsite_held')} />;
  const last = checkedAt
    ? t('backups.offsite.last', { at: formatTimestamp(checkedAt, timeZone) })
    : t('backups.offsite.none');
  if (failure) {
    const description = (
      <>
        <p>
          {t(`backups.offsite.steps.${failure.step}`)} <Path>{failure.reason}</Path>
        </p>
        <p>{t('backups.offsite.retried')}</p>
        {last}
      </>
    );
    const message = `${t('backups.offsite.failed')} (${formatTimestamp(failure.at, timeZone)})`;
    return <Alert type="error" showIcon message={message} description={description} />;
  }
  const type = checkedAt && !overdue ? 'success' : 'warning';
  return <Alert type={type} showIcon message={last} description={overdue && t('backups.offsite.overdue')} />;
}

export function OffsitePanel({ offsite }: { offsite: OffsiteStatus | null }): ReactNode {
  const { t } = useTranslation();
  const columns = useFileColumns<OffsiteCopy>();
  if (!offsite)
    return (
      <Panel title={t('backups.offsite.title')}>
        <Alert
          type="warning"
          showIcon
          message={t('errors.offsite_not_set')}
          description={t('backups.offsite.setUp')}
        />
      </Panel>
    );
  const { destination, everyHours, keepDays, keepMonths, held, running, copies } = offsite;
  const send = !held && (
    <Action url={`${BACKUPS}/offsite`} disabled={running}>
      {running ? t('backups.offsite.sending') : t('backups.actions.sendOffsite.label')}
    </Action>
  );
  return (
    <Panel title={t('backups.offsite.title')} actions={send}>
      <div className="stack">
        <Verdict {...offsite} />
        <div>
          <p>
            <Path>{destination}</Path>
          </p>
          <p className="muted">{t('backups.offsite.schedule', { everyHours, keepDays, keepMonths })}</p>
          {copies.length > 0 && <DataTable rows={copies} columns={columns} pagination={inPagesOf(5)} />}
        </div>
      </div>
    </Panel>
  );
}
