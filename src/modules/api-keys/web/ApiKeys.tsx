import { useCustom, useCustomMutation } from '@refinedev/core';
import { Alert, Button, Popconfirm, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { Item, ItemList } from '@platform/web/layout/ItemList';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { success } from '@platform/web/providers/notification-provider';
import { useReader } from '@platform/web/runtime';
import { OWN_KEYS, type ApiKey, type NewApiKey } from '../domain/api-key';
import { NewKeyDialog } from './NewKeyDialog';

function KeyItem({ id, name, readOnly, expired, expiresAt, lastUsedAt }: ApiKey): ReactNode {
  const { t, timeZone } = useReader();
  const { mutate } = useCustomMutation();
  const revoke = (): void =>
    mutate({
      url: `${OWN_KEYS}/${id}`,
      method: 'delete',
      values: {},
      successNotification: success(t('history.actions.keyRevoked')),
    });
  const details = [
    readOnly ? t('api-keys.readOnly') : t('api-keys.allRights'),
    t(expired ? 'api-keys.expired' : 'api-keys.expires', { at: formatTimestamp(expiresAt, timeZone) }),
    lastUsedAt
      ? t('api-keys.lastUsed', { at: formatTimestamp(lastUsedAt, timeZone) })
      : t('api-keys.neverUsed'),
  ];
  return (
    <Item name={name} detail={details.join(' · ')}>
      <Popconfirm
        title={t('api-keys.revokeQuestion')}
        okText={t('api-keys.revoke')}
        cancelText={t('common.cancel')}
        onConfirm={revoke}
      >
        <Button aria-label={`${t('api-keys.revoke')}: ${name}`}>{t('api-keys.revoke')}</Button>
      </Popconfirm>
    </Item>
  );
}

export function ApiKeys(): ReactNode {
  const { t } = useTranslation();
  const { query } = useCustom<ApiKey[]>({ url: OWN_KEYS, method: 'get' });
  const [open, setOpen] = useState(false);
  const [made, setMade] = useState<NewApiKey>();
  function show(key: NewApiKey): void {
    setMade(key);
    setOpen(false);
  }
  return (
    <Panel
      title={t('api-keys.title')}
      actions={<Button onClick={() => setOpen(true)}>{t('api-keys.create')}</Button>}
    >
      <div className="stack">
        <div className="muted">{t('api-keys.help')}</div>
        {made && query.data?.data.some(({ id }) => id === made.id) && (
          <Alert
            type="success"
            message={
              <Typography.Text copyable style={{ overflowWrap: 'anywhere' }}>
                {made.key}
              </Typography.Text>
            }
            description={t('api-keys.shownOnce')}
          />
        )}
        <Loaded query={query}>
          {(keys) =>
            keys.length > 0 && (
              <ItemList>
                {keys.map((key) => (
                  <KeyItem key={key.id} {...key} />
                ))}
              </ItemList>
            )
          }
        </Loaded>
      </div>
      {open && <NewKeyDialog onMade={show} onCancel={() => setOpen(false)} />}
    </Panel>
  );
}
