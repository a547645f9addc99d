import { FilterOutlined, SearchOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import { Button, Input, Select } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import { findResource } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { useIsInUse } from '../../runtime';
import { DayInput } from '../form/DayInput';
import { ReferencePicker } from '../form/ReferencePicker';
import { useDebounced } from '../use-debounced';
import type { ListState } from './list-state';

interface FilterProps {
  resource: Resource;
  state: ListState;
}

const first = (value: string | string[] | undefined): string | undefined => [value].flat()[0];

export function SearchBox({ state }: { state: ListState }): ReactNode {
  const { t } = useTranslation();
  const applied = first(state.filters.q) ?? '';
  const [typed, setTyped] = useState(applied);
  const settled = useDebounced(typed);
  const sent = useRef(applied);
  useEffect(() => {
    if (settled === sent.current) return;
    sent.current = settled;
    state.change({ q: settled });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only typing starts a search
  }, [settled]);
  useEffect(() => {
    // The search changed elsewhere: by clearing the filters, or by the back button.
    if (applied !== sent.current) setTyped((sent.current = applied));
  }, [applied]);
  return (
    <Input
      className="search-box"
      type="search"
      maxLength={200}
      prefix={<SearchOutlined aria-hidden />}
      aria-label={t('list.search')}
      placeholder={t('list.search')}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}

interface OptionFilterProps {
  state: ListState;
  name: string;
  label: string;
  options: { value: string; label: string }[];
  showSearch?: boolean;
}

export function OptionFilter({ state, name, label, options, showSearch }: OptionFilterProps): ReactNode {
  const chosen = [state.filters[name] ?? []].flat();
  // A link may ask for several values at once; they show as one.
  const shown = chosen
    .map((value) => options.find((option) => option.value === value)?.label ?? value)
    .join(', ');
  return (
    <Select
      allowClear
      showSearch={showSearch}
      optionFilterProp="label"
      virtual={false}
      popupMatchSelectWidth={false}
      aria-label={label}
      placeholder={label}
      options={options}
      value={chosen.length > 1 ? shown : chosen[0]}
      onChange={(value?: string) => state.change({ [name]: value })}
    />
  );
}

function FieldFilter({ resource, state, name }: FilterProps & { name: string }): ReactNode {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const isInUse = useIsInUse();
  const field = resource.fields[name];
  const label = fieldLabel(t, resource.name, name);
  switch (field?.kind) {
    case 'choice':
      return (
        <OptionFilter
          state={state}
          name={name}
          label={label}
          options={field.options.map((value) => ({
            value,
            label: optionLabel(t, resource.name, name, value),
          }))}
        />
      );
    case 'boolean': {
      const options = [
        { value: 'true', label: `${label}: ${t('common.yes')}` },
        { value: 'false', label: `${label}: ${t('common.no')}` },
      ];
      return <OptionFilter state={state} name={name} label={label} options={options} />;
    }
    case 'reference': {
      // Picking among accounts makes no sense for someone who can read only their own.
      const hasChoice =
        ability.can('list', field.to) ||
        ability.possibleRulesFor('read', field.to).some((rule) => rule.fields);
      return (
        hasChoice &&
        isInUse(findResource(field.to)?.path) && (
          <ReferencePicker
            to={field.to}
            aria-label={label}
            placeholder={label}
            value={Number(first(state.filters[name])) || null}
            onChange={(id) => state.change({ [name]: id })}
          />
        )
      );
    }
    case 'date':
      return Object.entries({ gte: t('list.from'), lte: t('list.until') }).map(([operator, text]) => (
        <DayInput
          key={operator}
          aria-label={`${label}: ${text}`}
          placeholder={text}
          value={first(state.filters[`${name}_${operator}`])}
          onChange={(day) => state.change({ [`${name}_${operator}`]: day })}
        />
      ));
    default:
      return null;
  }
}

/** On a phone all but the search box fold away behind a button. */
export function ListFilters({
  resource,
  state,
  children,
}: FilterProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const active = Object.keys(state.filters).length > 0;
  const [unfolded, setUnfolded] = useState(active);
  const views = (resource.views ?? []).map((value) => ({
    value,
    label: t(`${resource.name}.views.${value}`),
  }));
  return (
    <div className="list-filters" role="search" data-unfolded={unfolded}>
      <SearchBox state={state} />
      <Button
        className="phone-only"
        icon={<FilterOutlined aria-hidden />}
        aria-label={t('list.filters')}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      {views.length > 0 && <OptionFilter state={state} name="view" label={t('list.view')} options={views} />}
      {resource.filters?.map((name) => (
        <FieldFilter key={name} resource={resource} state={state} name={name} />
      ))}
      {active && (
        <Button type="link" onClick={state.clearFilters}>
          {t('list.clearFilters')}
        </Button>
      )}
      {children && <div className="list-tools">{children}</div>}
    </div>
  );
}
