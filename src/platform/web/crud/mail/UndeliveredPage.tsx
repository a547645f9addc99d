import '../../layout/log.css';
import { useCustom, useCustomMutation } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Button, Popconfirm } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatTimestamp } from '@platform/domain/dates';
import { UNDELIVERED_PAGE_SIZE, type LogPage, type UndeliveredMail } from '@platform/domain/logs';
import { optionLabel } from '@platform/domain/texts';
import { Badge } from '../../layout/Badge';
import { LogPagination } from '../../layout/LogPagination';
import { Page, Panel } from '../../layout/Page';
import { EmptyState, Loaded } from '../../layout/States';
import { alreadyShown } from '../../providers/api-error';
import { useReader, useRuntime } from '../../runtime';
import { showSuccess } from '../../shell/popup';
import { useAddressListState } from '../list/list-state';

const UNDELIVERED = '/api/mail/undelivered';
const REFRESH_MS = 3_000;

function MailLine({ mail }: { mail: UndeliveredMail }): ReactNode {
  const { t, timeZone } = useReader();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation();
  const { id, subject, recipient, status, lastError, createdAt, path, canRetry } = mail;
  const run = (verb: string, done: string): Promise<void> =>
    mutateAsync({ url: `${UNDELIVERED}/${id}/${verb}`, method: 'post', values: {} }).then(
      () => showSuccess(runtime, done),
      alreadyShown,
    );
  return (
    <li>
      <div>
        <Badge value={status}>{optionLabel(t, 'outbox', 'status', status)}</Badge>{' '}
        {path ? (
          <Link className="record-link" to={path}>
            {subject}
          </Link>
        ) : (
          <strong>{subject}</strong>
        )}
        <div className="muted">{`${recipient} · ${formatTimestamp(createdAt, timeZone)}`}</div>
        <div className="log-failure">{lastError}</div>
      </div>
      <div className="button-row">
        {canRetry && (
          <Button onClick={() => void run('retry', t('undelivered.retried'))}>
            {t('undelivered.retry')}
          </Button>
        )}
        <Popconfirm
          title={t('undelivered.confirmDismiss')}
          onConfirm={() => void run('dismiss', t('undelivered.dismissed'))}
        >
          <Button>{t('undelivered.dismiss')}</Button>
        </Popconfirm>
      </div>
    </li>
  );
}

export default function UndeliveredPage(): ReactNode {
  const { t } = useTranslation();
  const state = useAddressListState();
  const { query } = useCustom<LogPage<UndeliveredMail>>({
    url: UNDELIVERED,
    method: 'get',
    config: { query: { page: state.page } },
    queryOptions: {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        state.data?.data.entries.some(({ status }) => status === 'pending') && REFRESH_MS,
    },
  });

  return (
    <Page title={t('undelivered.title')} description={t('undelivered.description')}>
      <Panel>
        <Loaded query={query}>
          {({ entries, total }) => (
            <>
              {total === 0 && <EmptyState text={t('undelivered.empty')} />}
              <ul className="action-list">
                {entries.map((mail) => (
                  <MailLine key={mail.id} mail={mail} />
                ))}
              </ul>
              <LogPagination state={{ ...state, pageSize: UNDELIVERED_PAGE_SIZE }} total={total} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
