import { Switch } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatTimestamp } from '@domain/dates';
import { recordPath, type ApiRecord } from '@domain/resource';
import { users } from '@domain/resources/users/users';
import { useAddressListState } from '@web/crud/list/list-state';
import { useRecords } from '@web/crud/list/use-records';
import { CommandButton } from '@web/crud/show/RecordButtons';
import { useRecordCommands } from '@web/crud/show/use-record-commands';
import { AdminFrame } from '@web/layout/AdminFrame';
import { Panel } from '@web/layout/Page';
import { EmptyState, Loaded } from '@web/layout/States';
import { alreadyShown, useApiQuery, useSend } from '@web/providers/use-api';
import { useReader, useRuntime } from '@web/runtime';
import { showSuccess } from '@web/shell/popup';
import { LogPagination } from './LogPagination';
import './admin.css';

const ORGANISATION = '/api/settings/organisation';

function Registration(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const send = useSend();
  const query = useApiQuery<{ registrationOpen: boolean }>(ORGANISATION);
  function save(registrationOpen: boolean): void {
    const done = registrationOpen ? t('approvals.opened') : t('approvals.closed');
    void send('patch', ORGANISATION, { registrationOpen }).then(
      () => showSuccess(runtime, done),
      alreadyShown,
    );
  }
  return (
    <Panel>
      <Loaded query={query}>
        {({ registrationOpen }) => (
          <div className="registration">
            <Switch id="registration-open" checked={registrationOpen} onChange={save} />
            <div>
              <label htmlFor="registration-open">{t('organisation.fields.registrationOpen')}</label>
              <div className="muted">{t('organisation.hints.registrationOpen')}</div>
            </div>
          </div>
        )}
      </Loaded>
    </Panel>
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
      <Registration />
      <Panel title={t('approvals.waiting')}>
        <Loaded query={query}>
          {() => (
            <>
              {total === 0 && <EmptyState text={t('approvals.empty')} />}
              <ul className="applicants">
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
