import { SendOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { MAIL_STATUSES, type Outbox, type OutboxEntry } from '@platform/domain/logs';
import { optionLabel } from '@platform/domain/texts';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import { SearchBox } from '@platform/web/crud/list/ListFilters';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { Badge } from '@platform/web/layout/Badge';
import { LogPagination } from '@platform/web/layout/LogPagination';
import { Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { alreadyShown, useApiQuery, useSend } from '@platform/web/providers/use-api';
import { useReader, useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { ChoiceFilter } from './ChoiceFilter';
import '@platform/web/layout/log.css';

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
  const send = useSend();
  const state = useAddressListState(['q', 'status']);
  const parameters = { ...state.filters, page: state.page, size: state.pageSize };
  const query = useApiQuery<Outbox>(OUTBOX, parameters, { keepPrevious: true });

  // Whoever sends a test is waiting to see how its first attempt ends.
  const { data, refetch } = query;
  const isWaiting = data?.entries.some(({ status, lastError }) => status === 'pending' && !lastError);
  useEffect(() => {
    const timer = isWaiting ? setInterval(() => void refetch(), REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [isWaiting, refetch]);

  const sendTest = (): void =>
    void send<{ recipient: string }>('post', `${OUTBOX}/test`).then(
      ({ recipient }) => showSuccess(runtime, t('outbox.test.queued', { recipient })),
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
      {data?.delivery === 'files' && <Alert type="warning" showIcon message={t('outbox.noServer')} />}
      <Panel>
        <div className="list-filters" role="search">
          <SearchBox state={state} />
          <ChoiceFilter state={state} name="status" label={t('fields.status')} options={statuses} />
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
