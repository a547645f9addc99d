import '@platform/web/layout/log.css';
import { SendOutlined } from '@ant-design/icons';
import { useCustom, useCustomMutation } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { MAIL_STATUSES, type Outbox, type OutboxEntry } from '@platform/domain/logs';
import { optionLabel } from '@platform/domain/texts';
import { OptionFilter, SearchBox } from '@platform/web/crud/list/ListFilters';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { Badge } from '@platform/web/layout/Badge';
import { LogPagination } from '@platform/web/layout/LogPagination';
import { Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { alreadyShown } from '@platform/web/providers/api-error';
import { useReader, useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';

const OUTBOX = '/api/admin/outbox';
const REFRESH_MS = 2_000;

function MailLine({ mail }: { mail: OutboxEntry }): ReactNode {
  const { t, timeZone } = useReader();
  const { createdAt, recipient, subject, status, attempts, lastError, nextAttemptAt } = mail;
  return (
    <li>
      <time className="figure" dateTime={createdAt}>
        {formatTimestamp(createdAt, timeZone)}
      </time>
      <div>
        <Badge value={status}>{optionLabel(t, 'outbox', 'status', status)}</Badge>
      </div>
      <div>
        <strong>{subject}</strong>
        <div className="muted">{recipient}</div>
        {lastError && <div className="log-failure">{lastError}</div>}
        {lastError && status === 'pending' && (
          <div className="muted">
            {t('outbox.retrying', { attempts, at: formatTimestamp(nextAttemptAt, timeZone) })}
          </div>
        )}
      </div>
    </li>
  );
}

export default function OutboxPage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation<{ recipient: string }>();
  const state = useAddressListState(['q', 'status']);
  const parameters = { ...state.filters, page: state.page, size: state.pageSize };
  const { query } = useCustom<Outbox>({
    url: OUTBOX,
    method: 'get',
    config: { query: parameters },
    queryOptions: {
      placeholderData: keepPreviousData,
      // Whoever sends a test is waiting to see how its first attempt ends.
      refetchInterval: ({ state }) =>
        state.data?.data.entries.some(({ status, lastError }) => status === 'pending' && !lastError) &&
        REFRESH_MS,
    },
  });

  const sendTest = (): void =>
    void mutateAsync({ url: `${OUTBOX}/test`, method: 'post', values: {} }).then(
      ({ data }) => showSuccess(runtime, t('outbox.test.queued', data)),
      alreadyShown,
    );
  const statuses = MAIL_STATUSES.map((value) => ({
    value,
    label: optionLabel(t, 'outbox', 'status', value),
  }));
  return (
    <AdminFrame
      section="outbox"
      actions={
        <Button type="primary" icon={<SendOutlined aria-hidden />} onClick={sendTest}>
          {t('outbox.test.send')}
        </Button>
      }
    >
      {query.data?.data.delivery === 'files' && (
        <Alert type="warning" showIcon message={t('outbox.noServer')} />
      )}
      <Panel>
        <div className="list-filters" role="search">
          <SearchBox state={state} />
          <OptionFilter
            showSearch
            state={state}
            name="status"
            label={t('fields.status')}
            options={statuses}
          />
        </div>
        <Loaded query={query}>
          {({ entries, total }) => (
            <>
              {entries.length === 0 && (
                <EmptyState
                  text={Object.keys(state.filters).length > 0 ? t('list.noMatches') : t('outbox.empty')}
                />
              )}
              <ol className="log" aria-label={t('outbox.title')}>
                {entries.map((mail) => (
                  <MailLine key={mail.id} mail={mail} />
                ))}
              </ol>
              <LogPagination state={state} total={total} />
            </>
          )}
        </Loaded>
      </Panel>
    </AdminFrame>
  );
}
