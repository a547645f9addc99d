import { useCustom, useCustomMutation } from '@refinedev/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { Badge } from '@platform/web/layout/Badge';
import { Item, ItemList } from '@platform/web/layout/ItemList';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { success } from '@platform/web/providers/notification-provider';
import { useReader } from '@platform/web/runtime';
import type { OpenSession } from '../domain/sessions';

const SESSIONS = '/api/profile/sessions';

export function OpenSessions(): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useReader();
  const { mutate } = useCustomMutation();
  const { query } = useCustom<OpenSession[]>({ url: SESSIONS, method: 'get' });
  const end = (path: string, done: string) => () =>
    mutate({ url: path, method: 'delete', values: {}, successNotification: success(done) });

  function lineOf({ id, device, createdAt, expiresAt, current }: OpenSession): ReactNode {
    const name = device || t('settings.sessions.unknownDevice');
    const from = formatTimestamp(createdAt, timeZone);
    return (
      <Item
        key={id}
        name={name}
        detail={t('settings.sessions.period', { from, until: formatTimestamp(expiresAt, timeZone) })}
      >
        {current ? (
          <Badge tone="primary">{t('settings.sessions.current')}</Badge>
        ) : (
          <Button
            aria-label={`${t('settings.sessions.end')}: ${name}, ${from}`}
            onClick={end(`${SESSIONS}/${id}`, t('settings.sessions.ended'))}
          >
            {t('settings.sessions.end')}
          </Button>
        )}
      </Item>
    );
  }

  const endOthers = (query.data?.data.length ?? 0) > 2 && (
    <Button onClick={end(SESSIONS, t('settings.sessions.othersEnded'))}>
      {t('settings.sessions.endOthers')}
    </Button>
  );
  return (
    <Panel title={t('settings.sessions.title')} actions={endOthers}>
      <Loaded query={query}>{(sessions) => <ItemList>{sessions.map(lineOf)}</ItemList>}</Loaded>
    </Panel>
  );
}
