import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogButton } from '@platform/web/crud/form/DialogButton';
import { CopyableLink } from '@platform/web/layout/CopyableLink';
import { useSend } from '@platform/web/providers/use-send';

const FEED = '/api/profile/calendar';

function Subscription({ onEnded }: { onEnded: () => void }): ReactNode {
  const { t } = useTranslation();
  const send = useSend<{ url?: string }>();
  const [url, setUrl] = useState<string>();
  const write = (method: 'post' | 'delete'): void =>
    void send(FEED, {}, method).then((feed) => (feed?.url ? setUrl(feed.url) : onEnded()));
  return (
    <div className="stack">
      <p>{t('calendars.help')}</p>
      {url && <CopyableLink url={url} />}
      <div className="button-row">
        <Button type="primary" onClick={() => write('post')}>
          {t('calendars.reset')}
        </Button>
        <Button onClick={() => write('delete')}>{t('calendars.end')}</Button>
      </div>
    </div>
  );
}

export default function SubscribeButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <DialogButton label={t('calendars.subscribe')}>
      {(close) => <Subscription onEnded={close} />}
    </DialogButton>
  );
}
