import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BACKUPS_KEPT, type Backup, type BackupStatus } from '@platform/domain/backups';
import { formatTimestamp } from '@platform/domain/dates';
import { formatNumber } from '@platform/domain/numbers';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { alreadyShown, useApiQuery, useSend } from '@platform/web/providers/use-api';
import { useReader, useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import './backups.css';

const megabytes = (bytes: number): number => Math.ceil((bytes / 1024 / 1024) * 10) / 10;

function BackUpButton(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const send = useSend();
  const [busy, setBusy] = useState(false);
  async function backUp(): Promise<void> {
    setBusy(true);
    await send('post', '/api/backups').then(() => showSuccess(runtime, t('backups.done')), alreadyShown);
    setBusy(false);
  }
  return (
    <Button type="primary" loading={busy} onClick={() => void backUp()}>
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
    <table className="plain-table">
      <thead>
        <tr>
          <th>{t('backups.at')}</th>
          <th>{t('backups.kind')}</th>
          <th>{t('backups.file')}</th>
          <th className="numeric">{t('backups.size')}</th>
        </tr>
      </thead>
      <tbody>
        {backups.map(({ file, at, kind, bytes }) => (
          <tr key={file}>
            <td data-label={t('backups.at')}>{formatTimestamp(at, timeZone)}</td>
            <td data-label={t('backups.kind')}>{t(`backups.kinds.${kind}`)}</td>
            <td data-label={t('backups.file')}>
              <code className="backup-path">{file}</code>
            </td>
            <td data-label={t('backups.size')} className="numeric">
              {formatNumber(megabytes(bytes), locale)} MB
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function BackupsPage(): ReactNode {
  const { t } = useTranslation();
  const query = useApiQuery<BackupStatus>('/api/backups');
  return (
    <AdminFrame section="backups" actions={query.data?.automatic && <BackUpButton />}>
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
