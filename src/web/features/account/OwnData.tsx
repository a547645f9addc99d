import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '@web/layout/Page';
import { useDownload } from '@web/providers/use-download';

export function OwnData(): ReactNode {
  const { t } = useTranslation();
  const download = useDownload();
  const [busy, setBusy] = useState(false);
  function start(): void {
    setBusy(true);
    void download('/api/profile/data').finally(() => setBusy(false));
  }
  return (
    <Panel title={t('settings.ownData.title')}>
      <p className="muted">{t('settings.ownData.help')}</p>
      <Button icon={<DownloadOutlined aria-hidden />} loading={busy} onClick={start}>
        {t('settings.ownData.download')}
      </Button>
    </Panel>
  );
}
