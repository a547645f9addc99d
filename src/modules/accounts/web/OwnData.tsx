import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { Panel } from '@platform/web/layout/Page';

export function OwnData(): ReactNode {
  const { t } = useTranslation();

  return (
    <Panel title={t('settings.ownData.title')}>
      <p className="muted">{t('settings.ownData.help')}</p>
      <DownloadButtons files={[[t('settings.ownData.download'), '/api/profile/data']]} />
    </Panel>
  );
}
