import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BACKUPS_KEPT, type BackupStatus } from '@platform/domain/backups';
import { formatTimestamp } from '@platform/domain/dates';
import { Badge } from '@platform/web/layout/Badge';
import { DataTable } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { Action, BACKUPS, Path, useFileColumns } from './parts';

function LastBackup({ status }: { status: BackupStatus }): ReactNode {
  const { automatic, overdue } = status;
  const [last] = status.backups;
  const { t, timeZone } = useReader();
  if (!automatic) return <p className="muted">{t('backups.postgres')}</p>;
  return (
    <Alert
      type={overdue ? 'warning' : 'success'}
      showIcon
      message={last ? t('backups.last', { at: formatTimestamp(last.at, timeZone) }) : t('backups.none')}
      description={
        overdue && last ? t('backups.overdue') : t('backups.schedule', { days: BACKUPS_KEPT.daily })
      }
    />
  );
}

function ReadableBackups({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  const description = (
    <>
      <p>{t('backups.readable.hint')}</p>
      <Action
        danger
        url={`${BACKUPS}/readable`}
        method="delete"
        question={t('backups.readable.question')}
        done={t('backups.readable.done')}
      >
        {t('backups.actions.deleteReadable.label')}
      </Action>
    </>
  );
  return (
    <Alert
      type="warning"
      showIcon
      message={t('backups.readable.found', { count })}
      description={description}
    />
  );
}

export function LocalPanel({ status }: { status: BackupStatus }): ReactNode {
  const { t } = useTranslation();
  const { automatic, backups, folder, key } = status;
  const readable = backups.filter(({ hasReadableSecrets }) => hasReadableSecrets);
  const columns = useFileColumns<(typeof backups)[number]>({
    title: t('backups.kind'),
    cell: ({ kind, hasReadableSecrets }) => (
      <span>
        {t(`backups.kinds.${kind}`)}{' '}
        {hasReadableSecrets && <Badge tone="orange">{t('backups.readable.badge')}</Badge>}
      </span>
    ),
  });
  const backUp = automatic && (
    <Action url={BACKUPS} done={t('backups.done')}>
      {t('backups.now')}
    </Action>
  );
  return (
    <Panel title={t('backups.kept')} actions={backUp}>
      <div className="stack">
        <LastBackup status={status} />
        {key.id && readable.length > 0 && <ReadableBackups count={readable.length} />}
        {backups.length > 0 && (
          <div>
            <p>
              <Path>{folder}</Path>
            </p>
            <DataTable rows={backups} columns={columns} />
          </div>
        )}
      </div>
    </Panel>
  );
}
