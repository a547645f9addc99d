import { CloseOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import { Button } from 'antd';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOffered, type Ability } from '@platform/domain/ability';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import type { Action, ApiRecord, Resource } from '@platform/domain/resource';
import { ExportMenu } from './ExportMenu';
import type { Selection } from './use-selection';

const BulkDialog = lazy(() => import('./BulkDialog'));

const SHARED_KINDS = ['date', 'choice', 'reference', 'text', 'longText', 'boolean'];

/** A date or a reason can hold for many records; an amount, a file or a set of answers belongs to one. */
const suitsMany = ({ input = {} }: Action): boolean =>
  Object.values(input).every(
    ({ kind, required }) => SHARED_KINDS.includes(kind) || (!required && kind !== 'rows'),
  );

interface BulkBarProps {
  resource: Resource;
  selection: Selection;
  sort?: string;
}

/** What can be done to the selected rows: whatever at least one of them offers. */
export function BulkBar({ resource, selection, sort }: BulkBarProps): ReactNode {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const [asked, setAsked] = useState<{ verb: string; label: string; records: ApiRecord[] }>();
  const { records } = selection;
  const actions = Object.entries(resource.actions ?? {}).filter(([, action]) => suitsMany(action));
  const commands = [
    ...actions.map(([verb]) => ({ verb, label: t(`${resource.name}.actions.${verb}.label`) })),
    { verb: 'delete', label: t('common.delete') },
  ].filter(({ verb }) => records.some((record) => isOffered(ability, verb, resource, record)));

  return (
    <>
      {records.length > 0 && (
        <div className="bulk-bar" role="group" aria-label={t('list.selection')}>
          <Button
            type="text"
            icon={<CloseOutlined aria-hidden />}
            aria-label={t('list.clearSelection')}
            onClick={selection.clear}
          />
          <strong role="status">{t('list.selected', { count: records.length })}</strong>
          {records.length === MAX_PAGE_ROWS && (
            <span role="alert">{t('list.selectionFull', { max: MAX_PAGE_ROWS })}</span>
          )}
          {commands.map(({ verb, label }) => (
            <Button key={verb} danger={verb === 'delete'} onClick={() => setAsked({ verb, label, records })}>
              {label}
            </Button>
          ))}
          <ExportMenu resource={resource} filters={{ id: records.map(({ id }) => id) }} sort={sort} />
        </div>
      )}
      {asked && (
        <Suspense>
          <BulkDialog
            {...asked}
            resource={resource}
            kinds={SHARED_KINDS}
            onDone={selection.remove}
            onClose={() => setAsked(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
