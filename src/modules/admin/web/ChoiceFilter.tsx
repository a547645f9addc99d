import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { ListState } from '@platform/web/crud/list/list-state';

interface ChoiceFilterProps {
  state: ListState;
  name: string;
  label: string;
  options: { value: string; label: string }[];
}

export function ChoiceFilter({ state, name, label, options }: ChoiceFilterProps): ReactNode {
  return (
    <Select
      allowClear
      showSearch
      optionFilterProp="label"
      virtual={false}
      popupMatchSelectWidth={false}
      aria-label={label}
      placeholder={label}
      options={options}
      value={state.filters[name]}
      onChange={(value) => state.change({ [name]: value })}
    />
  );
}
