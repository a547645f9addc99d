import { useAbility } from '@casl/react';
import { Show } from '@refinedev/antd';
import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { grantedFieldNames, type Ability } from '@platform/domain/ability';
import { fieldsOfKind } from '@platform/domain/fields';
import { allResources } from '@platform/domain/registry';
import type { ApiRecord, Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { Additions } from '../../additions';
import { frameProps, Panel } from '../../layout/Page';
import { useIsInUse } from '../../runtime';
import { EmbeddedList } from '../list/EmbeddedList';
import { FieldValue, sourceOf } from './FieldValue';
import { RecordButtons } from './RecordButtons';
import { RecordDetails } from './RecordDetails';
import { RecordHistory } from './RecordHistory';
import { RecordWarnings } from './RecordWarnings';
import type { CommandOptions } from './use-record-commands';

export interface ShowFrameProps extends CommandOptions {
  resource: Resource;
  record: ApiRecord;
  title?: string;
  /** The command of the primary button. */
  main?: string;
  /** Buttons before the generated ones. */
  actions?: ReactNode;
  /** Replaces the plain list of fields. */
  children?: ReactNode;
}

/** A tab for each list that can be filtered by this record, and one for its history. */
function RelatedTabs({ resource, record }: Pick<ShowFrameProps, 'resource' | 'record'>): ReactNode {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const isInUse = useIsInUse();
  const [search, setSearch] = useSearchParams();
  const related = allResources()
    .filter((other) => other.path && isInUse(other.path) && ability.can('list', other.name))
    // Those of its own area come first, as a project's bookings do.
    .sort((a, b) => Number(b.area === resource.area) - Number(a.area === resource.area))
    .flatMap((other) => {
      const links = fieldsOfKind(other.fields, 'reference').filter(
        ([name, { to }]) => to === resource.name && other.filters?.includes(name),
      );
      return links.map(([name]) => ({
        key: links.length > 1 ? `${other.name}-${name}` : other.name,
        label:
          t(`${other.name}.title`) +
          (links.length > 1 ? ` (${fieldLabel(t, other.name, name).toLowerCase()})` : ''),
        children: <EmbeddedList resource={other} fixed={{ [name]: record.id }} />,
      }));
    });
  const history = {
    key: 'history',
    label: t('history.title'),
    children: <RecordHistory resource={resource} source={sourceOf(resource.name, record)} />,
  };
  // Whoever reads only some of a record's fields gets none of its history.
  const items = grantedFieldNames(ability, 'read', resource) ? related : [...related, history];
  if (items.length === 0) return null;
  const open = items.find(({ key }) => key === search.get('tab')) ?? items[0];
  return (
    <Panel>
      <Tabs items={items} activeKey={open?.key} onChange={(tab) => setSearch({ tab }, { replace: true })} />
    </Panel>
  );
}

export function ShowFrame({
  resource,
  record,
  title = record.label,
  actions,
  children,
  ...options
}: ShowFrameProps): ReactNode {
  const { t } = useTranslation();
  const source = sourceOf(resource.name, record);
  const { status } = resource.fields;
  const frame = frameProps({
    title: title || t(`${resource.name}.one`),
    badge: status && (
      <FieldValue owner={resource.name} name="status" field={status} record={record} source={source} />
    ),
    actions: (
      <>
        {actions}
        <Additions place="buttons" record={record} />
        <RecordButtons resource={resource} record={record} {...options} />
      </>
    ),
  });
  return (
    <Show resource={resource.name} {...frame}>
      <RecordWarnings source={source} />
      {children ?? (
        <RecordDetails
          resource={resource}
          record={record}
          names={Object.keys(resource.fields).filter((name) => name !== 'status' && record[name] !== title)}
        />
      )}
      <Additions place="panels" record={record} />
      <RelatedTabs resource={resource} record={record} />
    </Show>
  );
}
