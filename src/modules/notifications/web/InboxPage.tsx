import { useCustom } from '@refinedev/core';
import { Button, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Profile } from '@modules/accounts';
import { users } from '@modules/users';
import { formatTimestamp } from '@platform/domain/dates';
import { optionLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { Page, Panel } from '@platform/web/layout/Page';
import { Pager } from '@platform/web/layout/Pager';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { alreadyShown } from '@platform/web/providers/api-error';
import { useSaveProfile } from '@platform/web/providers/use-save-profile';
import { useSend } from '@platform/web/providers/use-send';
import { useAccount, useReader } from '@platform/web/runtime';
import { INBOX_PAGE_SIZE, type Inbox, type InboxItem } from '../domain/notification';

function MailChoice(): ReactNode {
  const { t } = useTranslation();
  const save = useSaveProfile();
  const { notifyBy } = useAccount() as Profile;
  const options = users.fields.notifyBy.options.map((value) => ({
    value,
    label: optionLabel(t, users.name, 'notifyBy', value),
  }));
  return (
    <Panel title={t('users.fields.notifyBy')}>
      <Radio.Group
        name="notifyBy"
        options={options}
        value={notifyBy}
        onChange={({ target }) => void save({ notifyBy: String(target.value) }).catch(alreadyShown)}
      />
      <p className="muted">{t('notifications.alwaysSent')}</p>
    </Panel>
  );
}

export default function InboxPage(): ReactNode {
  const { t, timeZone } = useReader();
  const send = useSend();
  const [page, setPage] = useState(1);
  const { query } = useCustom<Inbox>({
    url: '/api/notifications',
    method: 'get',
    config: { query: { page } },
  });
  const markRead = (id?: number): void => void send('/api/notifications/read', { id });
  const renderItem = ({ id, at, subject, body, path, isRead }: InboxItem): ReactNode => (
    <li key={id}>
      <div className="page-title">
        <strong>
          {path ? (
            <Link to={path} onClick={() => markRead(id)}>
              {subject}
            </Link>
          ) : (
            subject
          )}
        </strong>
        {!isRead && <Badge tone="primary">{t('notifications.new')}</Badge>}
        <span className="muted">{formatTimestamp(at, timeZone)}</span>
      </div>
      <div className="paragraphs">{body}</div>
    </li>
  );
  return (
    <Page
      title={t('notifications.title')}
      actions={<Button onClick={() => markRead()}>{t('notifications.markAllRead')}</Button>}
    >
      <MailChoice />
      <Panel>
        <Loaded query={query}>
          {({ items, total }) => (
            <>
              {total === 0 && <EmptyState text={t('notifications.empty')} />}
              <ul className="message-list">{items.map(renderItem)}</ul>
              <Pager current={page} pageSize={INBOX_PAGE_SIZE} total={total} onChange={setPage} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
