import { useAbility } from '@casl/react';
import { useMany } from '@refinedev/core';
import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@domain/ability';
import type { RecordMeta } from '@domain/resource';
import { useRecords, type Filters } from '../list/use-records';
import { useDebounced } from '../use-debounced';
import type { ControlProps } from './control';

const OPTIONS_SHOWN = 20;

interface ReferencePickerProps extends ControlProps<number> {
  /** The name of the resource to pick from. */
  to: string;
  filters?: Filters;
  /** The name of the present value where the record brought it: the account may be unable to look it up. */
  knownLabel?: string;
  placeholder?: string;
}

/** Searches on the server, so it works alike with ten rows and with a hundred thousand. */
export function ReferencePicker({
  to,
  filters,
  knownLabel,
  value,
  onChange,
  ...rest
}: ReferencePickerProps): ReactNode {
  const { t } = useTranslation();
  const readable = useAbility<Ability>().can('read', to);
  const [used, setUsed] = useState(false);
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<{ value: number; label: string }>();
  const q = useDebounced(typed, 200);
  const found = useRecords(
    to,
    { filters: { ...filters, ...(q && { q }) }, pageSize: OPTIONS_SHOWN },
    used && readable,
  );

  const label = (picked?.value === value ? picked?.label : undefined) ?? knownLabel;
  const lookedUp = useMany<RecordMeta>({
    resource: to,
    ids: value ? [value] : [],
    queryOptions: { enabled: Boolean(value) && !label && readable },
  });
  // Options for an earlier text stay out of reach, or Enter would pick one of them.
  const searching = typed !== q || found.query.isPlaceholderData || found.query.isLoading;

  return (
    <Select<{ value: number; label: string }>
      {...rest}
      showSearch
      allowClear
      labelInValue
      filterOption={false}
      virtual={false}
      loading={searching}
      value={value ? { value, label: label ?? lookedUp.result.data[0]?.label ?? '…' } : undefined}
      options={searching ? [] : found.records?.map((record) => ({ value: record.id, label: record.label }))}
      notFoundContent={searching ? t('common.loading') : t('list.noMatches')}
      onFocus={() => setUsed(true)}
      onSearch={setTyped}
      onOpenChange={(open) => (open ? setUsed(true) : setTyped(''))}
      onChange={(option?: { value: number; label: string }) => {
        setPicked(option);
        onChange?.(option?.value ?? null);
      }}
    />
  );
}
