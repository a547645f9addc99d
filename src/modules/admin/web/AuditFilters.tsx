import { useCustom } from '@refinedev/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditKinds } from '@platform/domain/logs';
import { sortKey } from '@platform/domain/text';
import { DayInput } from '@platform/web/crud/form/DayInput';
import { ReferencePicker } from '@platform/web/crud/form/ReferencePicker';
import { OptionFilter, SearchBox } from '@platform/web/crud/list/ListFilters';
import type { ListState } from '@platform/web/crud/list/list-state';
import { actionName, areaName } from './audit-words';

const toOptions = (pairs: [string, string][]): { value: string; label: string }[] =>
  [...new Map(pairs)]
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => (sortKey(a.label) < sortKey(b.label) ? -1 : 1));

/** It offers only the areas and actions that the log holds, and only the actions of the chosen area. */
export function AuditFilters({ state }: { state: ListState }): ReactNode {
  const { t } = useTranslation();
  const { filters } = state;
  const kinds =
    useCustom<AuditKinds>({ url: '/api/admin/audit/kinds', method: 'get' }).query.data?.data ?? [];
  const areas = toOptions(kinds.map(({ resource }) => [resource, areaName(t, resource)]));
  const actions = toOptions(
    kinds
      .filter(
        ({ resource, action }) => resource === (filters.resource ?? resource) || action === filters.action,
      )
      .map(({ resource, action }) => [action, actionName(t, resource, action)]),
  );
  return (
    <div className="list-filters" role="search">
      <SearchBox state={state} />
      <OptionFilter showSearch state={state} name="resource" label={t('audit.area')} options={areas} />
      <OptionFilter showSearch state={state} name="action" label={t('audit.action')} options={actions} />
      <ReferencePicker
        to="users"
        aria-label={t('audit.actor')}
        placeholder={t('audit.actor')}
        value={Number(filters.actorId) || null}
        onChange={(actorId) => state.change({ actorId })}
      />
      {Object.entries({ from: t('list.from'), until: t('list.until') }).map(([name, label]) => (
        <DayInput
          key={name}
          aria-label={label}
          placeholder={label}
          value={[filters[name]].flat()[0]}
          onChange={(day) => state.change({ [name]: day })}
        />
      ))}
      {Object.keys(filters).length > 0 && (
        <Button type="link" onClick={state.clearFilters}>
          {t('list.clearFilters')}
        </Button>
      )}
    </div>
  );
}
