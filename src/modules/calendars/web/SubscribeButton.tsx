import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '@platform/web/crud/form/FormDialog';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import { CopyableLink } from '@platform/web/layout/CopyableLink';
import { useSend } from '@platform/web/providers/use-send';

const FEED = '/api/profile/calendar';

export default function SubscribeButton(): ReactNode {
  const { t } = useTranslation();
  const send = useSend<{ url?: string }>();
  const [open, setOpen] = useState(false);
  const [url, setUrl] = useState<string>();
  const label = t('calendars.subscribe');
  const write = (method: 'post' | 'delete'): void =>
    void send(FEED, {}, method).then((feed) => (feed?.url ? setUrl(feed.url) : close()));
  function close(): void {
    setOpen(false);
    setUrl(undefined);
  }
  return (
    <>
      <CommandButtons commands={[{ key: 'subscribe', kind: 'action', label, run: () => setOpen(true) }]} />
      {open && (
        <FormDialog title={label} onCancel={close}>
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
        </FormDialog>
      )}
    </>
  );
}
