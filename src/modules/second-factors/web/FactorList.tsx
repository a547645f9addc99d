import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { Item, ItemList } from '@platform/web/layout/ItemList';
import { useReader } from '@platform/web/runtime';
import type { FactorStatus } from '../domain/second-factor';

export type Request =
  { kind: 'addApp' | 'removeApp' | 'addPasskey' | 'renewCodes' } | { kind: 'removePasskey'; id: number };

export function FactorList({
  status,
  ask,
}: {
  status: FactorStatus;
  ask: (request: Request) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useReader();
  const { authenticator, passkeys, passkeysAvailable } = status;
  const removeButton = (name: string, request: Request): ReactNode => (
    <Button aria-label={`${t('second-factors.remove')}: ${name}`} onClick={() => ask(request)}>
      {t('second-factors.remove')}
    </Button>
  );
  return (
    <ItemList>
      <Item name={t('second-factors.app.title')} detail={t(`second-factors.app.${authenticator}`)}>
        <Button type={status.enabled ? 'default' : 'primary'} onClick={() => ask({ kind: 'addApp' })}>
          {authenticator === 'off' ? t('second-factors.addApp.title') : t('second-factors.app.replace')}
        </Button>
        {authenticator !== 'off' && removeButton(t('second-factors.app.title'), { kind: 'removeApp' })}
      </Item>
      <Item
        name={t('second-factors.passkeys.title')}
        detail={passkeysAvailable ? t('second-factors.passkeys.help') : t('errors.passkeys_unavailable')}
      >
        {passkeysAvailable && (
          <Button onClick={() => ask({ kind: 'addPasskey' })}>{t('second-factors.addPasskey.title')}</Button>
        )}
      </Item>
      {passkeys.map(({ id, name, createdAt, lastUsedAt }) => (
        <Item
          key={id}
          name={t('second-factors.passkeys.named', { name })}
          detail={
            lastUsedAt
              ? t('second-factors.passkeys.used', { at: formatTimestamp(lastUsedAt, timeZone) })
              : t('second-factors.passkeys.added', { at: formatTimestamp(createdAt, timeZone) })
          }
        >
          {removeButton(name, { kind: 'removePasskey', id })}
        </Item>
      ))}
      {status.enabled && (
        <Item
          name={t('second-factors.codes.title')}
          detail={t('second-factors.codes.left', { count: status.recoveryCodesLeft })}
        >
          <Button onClick={() => ask({ kind: 'renewCodes' })}>{t('second-factors.renewCodes.title')}</Button>
        </Item>
      )}
    </ItemList>
  );
}
