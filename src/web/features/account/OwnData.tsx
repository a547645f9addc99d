import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButtons } from '@web/crud/show/RecordButtons';
import { Panel } from '@web/layout/Page';
import { useDownload } from '@web/providers/use-download';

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
