import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MailState } from '@platform/domain/logs';
import type { Resource } from '@platform/domain/resource';
import { useAccount } from '../../runtime';

const REFRESH_MS = 2_000;
const ALERT_TYPES = { failed: 'error', held: 'warning', pending: 'info', sent: 'success' } as const;

const stateOf = ({ status, lastError }: MailState): string =>
  status === 'pending' && lastError ? 'held' : status;

/** Tells the office whether the mail about a record is queued, sent or failed. */
export function MailStatus({ resource, id }: { resource: Resource; id: number }): ReactNode {
  const { t } = useTranslation();
  const { isGranted } = useAccount();
  const { query } = useCustom<MailState[]>({
    url: `/api/mail/about/${resource.name}/${id}`,
    method: 'get',
    queryOptions: {
      enabled: isGranted,
      refetchInterval: ({ state }) =>
        state.data?.data.some(({ status }) => status === 'pending') && REFRESH_MS,
    },
  });
  const data = query.data?.data ?? [];

  return Object.entries(ALERT_TYPES).map(([state, type]) => {
    const mails = data.filter((mail) => stateOf(mail) === state);
    if (mails.length === 0) return null;
    const recipients = mails.map(({ recipient }) => recipient).join(', ');
    const reasons = [...new Set(mails.map(({ lastError }) => lastError))].join(' ');
    return (
      <Alert
        key={state}
        role="status"
        type={type}
        showIcon
        style={{ overflowWrap: 'anywhere' }}
        message={t(`mailStatus.${state}`, { recipients })}
        description={reasons}
      />
    );
  });
}
