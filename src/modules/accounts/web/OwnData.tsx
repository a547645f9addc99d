import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import { Panel } from '@platform/web/layout/Page';
import { useDownload } from '@platform/web/providers/use-download';

export function OwnData(): ReactNode {
  const { t } = useTranslation();
  const download = useDownload();
  const run = (): Promise<void> => download('/api/profile/data');
  return (
    <Panel title={t('settings.ownData.title')}>
      <p className="muted">{t('settings.ownData.help')}</p>
      <CommandButtons
        commands={[{ key: 'own-data', kind: 'download', label: t('settings.ownData.download'), run }]}
      />
    </Panel>
  );
}
