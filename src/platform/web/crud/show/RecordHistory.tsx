import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { formatTimestamp } from '@platform/domain/dates';
import { isShown, type Fields } from '@platform/domain/fields';
import { formatValue } from '@platform/domain/format-value';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import type { HistoryEntry, Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { Loaded } from '../../layout/States';
import type { ApiError } from '../../providers/api-error';
import { useReader } from '../../runtime';

export function ChangeList({
  owner,
  fields,
  changes,
}: {
  owner: string;
  fields: Fields;
  changes: HistoryEntry['changes'];
}): ReactNode {
  const reader = useReader();
  const lines = Object.entries(changes).flatMap(([name, pair]) => {
    const field = fields[name];
    if (!field || !isShown(field)) return [];
    // The server has put names in place of the ids of links.
    const show = (value: unknown): string =>
      formatValue(reader, owner, name, field, { [name]: value, labels: { [name]: value } }) || '—';
    const text = pair
      ? pair
          .filter((value, side) => side === 1 || value !== null)
          .map(show)
          .join(' → ')
      : reader.t('history.changed');
    return (
      <li key={name}>
        <span className="muted">{fieldLabel(reader.t, owner, name)}:</span> {text}
      </li>
    );
  });
  return lines.length > 0 && <ul className="changes">{lines}</ul>;
}

export function RecordHistory({ resource, source }: { resource: Resource; source: string }): ReactNode {
  const { t, timeZone } = useReader();
  const { query } = useCustom<HistoryEntry[], ApiError>({ url: `${source}/history`, method: 'get' });
  return (
    <Loaded query={query}>
      {(entries) => (
        <ol className="history">
          {entries.map(({ id, at, actorName, action, changes }) => (
            <li key={id}>
              <strong>
                {t([
                  `${resource.name}.actions.${action}.label`,
                  `history.actions.${action}`,
                  'history.actions.update',
                ])}
              </strong>{' '}
              <span className="muted">
                {[actorName, formatTimestamp(at, timeZone)].filter(Boolean).join(' · ')}
              </span>
              {action !== 'create' && action !== 'sign-up' && (
                <ChangeList owner={resource.name} fields={resource.fields} changes={changes} />
              )}
            </li>
          ))}
          {entries.length >= MAX_PAGE_ROWS && (
            <li className="muted">{t('history.cut', { max: MAX_PAGE_ROWS })}</li>
          )}
        </ol>
      )}
    </Loaded>
  );
}
