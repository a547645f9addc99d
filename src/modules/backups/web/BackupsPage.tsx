import './backups.css';
import { useCustom, useCustomMutation } from '@refinedev/core';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BACKUPS_KEPT, type Backup, type BackupStatus } from '@platform/domain/backups';
import { formatTimestamp } from '@platform/domain/dates';
import { formatNumber } from '@platform/domain/numbers';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { DataTable } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { success } from '@platform/web/providers/notification-provider';
import { useReader } from '@platform/web/runtime';

const megabytes = (bytes: number): number => Math.ceil((bytes / 1024 / 1024) * 10) / 10;

function BackUpButton(): ReactNode {
  const { t } = useTranslation();
  const { mutate, mutation } = useCustomMutation();
  const backUp = (): void =>
    mutate({
      url: '/api/backups',
      method: 'post',
      values: {},
      successNotification: success(t('backups.done')),
    });
  return (
    <Button type="primary" loading={mutation.isPending} onClick={backUp}>
      {t('backups.now')}
    </Button>
  );
}

function LastBackup({ automatic, overdue, backups: [last] }: BackupStatus): ReactNode {
  const { t, timeZone } = useReader();
  if (!automatic)
    return (
      <Alert type="info" showIcon message={t('backups.postgres')} description={t('backups.postgresHint')} />
    );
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

function BackupTable({ backups }: { backups: Backup[] }): ReactNode {
  const { t, locale, timeZone } = useReader();
  return (
    <DataTable
      rows={backups}
      columns={[
        { title: t('backups.at'), cell: ({ at }) => formatTimestamp(at, timeZone) },
        { title: t('backups.kind'), cell: ({ kind }) => t(`backups.kinds.${kind}`) },
        { title: t('backups.file'), cell: ({ file }) => <code className="backup-path">{file}</code> },
        {
          title: t('backups.size'),
          align: 'right',
          cell: ({ bytes }) => `${formatNumber(megabytes(bytes), locale)} MB`,
        },
      ]}
    />
  );
}

export default function BackupsPage(): ReactNode {
  const { t } = useTranslation();
  const { query } = useCustom<BackupStatus>({ url: '/api/backups', method: 'get' });
  return (
    <AdminFrame section="backups" actions={query.data?.data.automatic && <BackUpButton />}>
      <Loaded query={query}>
        {(status) => (
          <div className="stack">
            <LastBackup {...status} />
            {status.backups.length > 0 && (
              <Panel title={t('backups.kept')}>
                <p>
                  <code className="backup-path">{status.folder}</code>
                </p>
                <p className="muted">{t('backups.elsewhere')}</p>
                <BackupTable backups={status.backups} />
              </Panel>
            )}
          </div>
        )}
      </Loaded>
    </AdminFrame>
  );
}
