import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyStatus } from '@platform/domain/backups';
import { formatTimestamp } from '@platform/domain/dates';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { Action, BACKUPS, Path } from './parts';

function LostSecrets({ lost, missingKeyIds }: KeyStatus): ReactNode {
  const { t } = useTranslation();
  const description = (
    <>
      <p>{t('backups.key.lostHint')}</p>
      <ul>
        {lost.map(({ text, count }) => (
          <li key={text}>{t(text, { count })}</li>
        ))}
      </ul>
    </>
  );
  const message = t('backups.key.lost', { ids: missingKeyIds.join(', ') });
  return <Alert type="error" showIcon message={message} description={description} />;
}

function OtherKeys({ otherKeyIds }: KeyStatus): ReactNode {
  const { t } = useTranslation();
  const description = (
    <>
      <p>{t('backups.key.othersHint')}</p>
      <Action url={`${BACKUPS}/key/others`} method="delete">
        {t('backups.actions.forgetKeys.label')}
      </Action>
    </>
  );
  const message = t('backups.key.others', { ids: otherKeyIds.join(', ') });
  return <Alert type="warning" showIcon message={message} description={description} />;
}

function Safekeeping({ id, keptAt }: KeyStatus): ReactNode {
  const { t, timeZone } = useReader();
  if (!id)
    return (
      <Alert
        type="warning"
        showIcon
        message={t('backups.key.none')}
        description={t('backups.key.noneHint')}
      />
    );
  if (keptAt)
    return (
      <Alert
        type="success"
        showIcon
        message={t('backups.key.kept', { at: formatTimestamp(keptAt, timeZone) })}
      />
    );
  const description = (
    <>
      <p>{t('backups.key.keepHint')}</p>
      <Action url={`${BACKUPS}/key/kept`} values={{ id }} question={t('backups.key.keptQuestion')}>
        {t('backups.actions.keepKey.label')}
      </Action>
    </>
  );
  return <Alert type="warning" showIcon message={t('backups.tasks.keyNotKept')} description={description} />;
}

export function KeyPanel({ status }: { status: KeyStatus }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('backups.key.title')}>
      <div className="stack">
        {status.lost.length > 0 && <LostSecrets {...status} />}
        {status.otherKeyIds.length > 0 && <OtherKeys {...status} />}
        <Safekeeping {...status} />
        {status.id && (
          <div>
            <p>
              {t('backups.key.where', { id: status.id })} <Path>{status.file ?? 'SECRETS_KEY'}</Path>
            </p>
            <p className="muted">{t('backups.key.purpose')}</p>
          </div>
        )}
      </div>
    </Panel>
  );
}
