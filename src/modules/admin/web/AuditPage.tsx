import '@platform/web/layout/log.css';
import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatTimestamp } from '@platform/domain/dates';
import type { AuditEntry, LogPage } from '@platform/domain/logs';
import { allSettings, findResource } from '@platform/domain/registry';
import { recordPath } from '@platform/domain/resource';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import { ChangeList } from '@platform/web/crud/show/RecordHistory';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { LogPagination } from '@platform/web/layout/LogPagination';
import { Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { useReader } from '@platform/web/runtime';
import { AuditFilters } from './AuditFilters';
import { actionName, areaName } from './audit-words';

/** They set every field, which the record itself shows better. */
const CREATIONS = ['create', 'sign-up', 'import'];

function EntryLine({ entry }: { entry: AuditEntry }): ReactNode {
  const { t, timeZone } = useReader();
  const { at, actorName, resource: owner, recordId, recordLabel, action, changes } = entry;
  const resource = findResource(owner);
  const fields = (resource ?? allSettings().find(({ name }) => name === owner))?.fields ?? {};
  const path = resource?.path && recordId && action !== 'delete' ? recordPath(resource, recordId) : undefined;
  return (
    <li>
      <div>
        <time className="figure" dateTime={at}>
          {formatTimestamp(at, timeZone)}
        </time>
        <div className="muted">{actorName ?? t('audit.nobody')}</div>
      </div>
      <div>
        <strong>{actionName(t, owner, action)}</strong>
        <div className="muted">{areaName(t, owner)}</div>
      </div>
      <div>
        {path ? <Link to={path}>{recordLabel || t('common.open')}</Link> : recordLabel}
        {!CREATIONS.includes(action) && <ChangeList owner={owner} fields={fields} changes={changes} />}
      </div>
    </li>
  );
}

export default function AuditPage(): ReactNode {
  const { t } = useTranslation();
  const state = useAddressListState(['q', 'resource', 'action', 'actorId', 'from', 'until']);
  const parameters = { ...state.filters, page: state.page, size: state.pageSize };
  const { query } = useCustom<LogPage<AuditEntry>>({
    url: '/api/admin/audit',
    method: 'get',
    config: { query: parameters },
    queryOptions: { placeholderData: keepPreviousData },
  });
  return (
    <AdminFrame section="audit">
      <Panel>
        <AuditFilters state={state} />
        <Loaded query={query}>
          {({ entries, total }) => (
            <>
              {entries.length === 0 && <EmptyState text={t('list.noMatches')} />}
              <ol className="log" aria-label={t('audit.title')}>
                {entries.map((entry) => (
                  <EntryLine key={entry.id} entry={entry} />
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
