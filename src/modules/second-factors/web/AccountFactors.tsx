import { useCustom, useCustomMutation } from '@refinedev/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { users } from '@modules/users';
import { PasswordDialog } from '@modules/users/web';
import type { ApiRecord } from '@platform/domain/resource';
import { isAdmin } from '@platform/domain/roles';
import { Panel } from '@platform/web/layout/Page';
import { success } from '@platform/web/providers/notification-provider';
import { useAccount } from '@platform/web/runtime';
import { outranks, type FactorStatus } from '../domain/second-factor';

/** On an account's page: whether it has a second factor, and the way to reset a lost one. */
export default function AccountFactors({ record }: { record: ApiRecord<typeof users> }): ReactNode {
  const { t } = useTranslation();
  const { role } = useAccount();
  const url = `/api/users/${record.id}/second-factor`;
  const { query } = useCustom<FactorStatus>({ url, method: 'get', queryOptions: { enabled: isAdmin(role) } });
  const { mutateAsync } = useCustomMutation();
  const [open, setOpen] = useState(false);
  const status = query.data?.data;
  if (!status?.enabled && !status?.required) return null;

  async function reset(values: object): Promise<void> {
    await mutateAsync({
      url: `${url}/reset`,
      method: 'post',
      values,
      successNotification: success(t('history.actions.factorReset')),
    });
    setOpen(false);
  }

  const resetButton = status.enabled && outranks(role, record.role) && (
    <Button onClick={() => setOpen(true)}>{t('second-factors.reset.title')}</Button>
  );
  return (
    <Panel title={t('second-factors.title')} actions={resetButton}>
      <p className="muted">
        {status.enabled ? t('second-factors.ofAccount.on') : t('second-factors.ofAccount.missing')}
      </p>
      {status.authenticator === 'unreadable' && <p>{t('second-factors.app.unreadable')}</p>}
      {open && (
        <PasswordDialog
          title={t('second-factors.reset.title')}
          help={t('second-factors.reset.help')}
          onSubmit={reset}
          onCancel={() => setOpen(false)}
        />
      )}
    </Panel>
  );
}
