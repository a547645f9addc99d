import { BellOutlined } from '@ant-design/icons';
import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { MINUTE_MS } from '@platform/domain/dates';
import { INBOX_PATH } from '../domain/notification';
import './bell.css';

export function InboxBell(): ReactNode {
  const { t } = useTranslation();
  const { query } = useCustom<{ total: number }>({
    url: '/api/notifications/unread',
    method: 'get',
    queryOptions: { refetchInterval: 2 * MINUTE_MS },
  });
  const count = query.data?.data.total ?? 0;
  return (
    <Link className="inbox-bell" to={INBOX_PATH} aria-label={t('notifications.unread', { count })}>
      <BellOutlined aria-hidden />
      {count > 0 && <span className="inbox-count">{count}</span>}
    </Link>
  );
}
