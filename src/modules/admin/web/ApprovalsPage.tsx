import { useCustom, useCustomMutation } from '@refinedev/core';
import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { approvals, users } from '@modules/users';
import { formatTimestamp } from '@platform/domain/dates';
import { organisation } from '@platform/domain/organisation';
import { recordPath, type ApiRecord, type Settings } from '@platform/domain/resource';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import { useRecords } from '@platform/web/crud/list/use-records';
import { CommandButton } from '@platform/web/crud/show/RecordButtons';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import { useRecordCommands } from '@platform/web/crud/show/use-record-commands';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { LogPagination } from '@platform/web/layout/LogPagination';
import { Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { success } from '@platform/web/providers/notification-provider';
import { useReader } from '@platform/web/runtime';
import '@platform/web/layout/log.css';
import './approvals.css';

function SettingSwitch({ settings, name }: { settings: Settings; name: string }): ReactNode {
  const { t } = useTranslation();
  const { mutate } = useCustomMutation();
  const path = `/api/settings/${settings.name}`;
  const { query } = useCustom<Record<string, boolean>>({ url: path, method: 'get' });
  const save = (isOn: boolean): void =>
    mutate({
      url: path,
      method: 'patch',
      values: { [name]: isOn },
      successNotification: success(isOn ? t(`approvals.opened.${name}`) : t(`approvals.closed.${name}`)),
    });
  return (
    <Loaded query={query}>
      {(values) => (
        <div className="setting-switch">
          <Switch id={name} checked={values[name]} onChange={save} />
          <div>
            <label htmlFor={name}>{t(`${settings.name}.fields.${name}`)}</label>
            <div className="muted">{t(`${settings.name}.hints.${name}`)}</div>
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Applicant({ account }: { account: ApiRecord<typeof users> }): ReactNode {
  const { t, timeZone } = useReader();
  const { commands, dialog } = useRecordCommands(users, account, { hide: ['restore-password', 'edit'] });
  const since = t('approvals.since', { at: formatTimestamp(account.createdAt, timeZone) });
  return (
    <li>
      <div>
        <Link className="record-link" to={recordPath(users, account.id)}>
          {account.label}
        </Link>
        <div className="muted">{[account.email, account.profession, since].filter(Boolean).join(' · ')}</div>
      </div>
      <div className="button-row">
        {commands.map((command) => (
          <CommandButton key={command.key} command={command} primary={command.key === 'approve'} />
        ))}
        {dialog}
      </div>
      <RecordWarnings source={`/api/users/${account.id}`} />
    </li>
  );
}

export default function ApprovalsPage(): ReactNode {
  const { t } = useTranslation();
  const state = useAddressListState();
  const { page, pageSize } = state;
  const {
    records = [],
    total,
    query,
  } = useRecords(users, { filters: { status: 'pending' }, sort: 'createdAt', page, pageSize });
  return (
    <AdminFrame section="approvals">
      <Panel>
        <div className="stack">
          <SettingSwitch settings={organisation} name="registrationOpen" />
          <SettingSwitch settings={approvals} name="openToUnapproved" />
        </div>
      </Panel>
      <Panel title={t('approvals.waiting')}>
        <Loaded query={query}>
          {() => (
            <>
              {total === 0 && <EmptyState text={t('approvals.empty')} />}
              <ul className="action-list">
                {records.map((account) => (
                  <Applicant key={account.id} account={account} />
                ))}
              </ul>
              {(total > pageSize || page > 1) && <LogPagination state={state} total={total} />}
            </>
          )}
        </Loaded>
      </Panel>
    </AdminFrame>
  );
}
