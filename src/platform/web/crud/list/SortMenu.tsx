import { ArrowDownOutlined, ArrowUpOutlined, SortAscendingOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hasColumn, type Field } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { ListState } from './list-state';
import { MenuButton } from './MenuButton';

interface SortMenuProps {
  resource: Resource;
  state: ListState;
  columns: readonly string[];
  className?: string;
}

/** For cards, which have no column titles to click. Choosing the present order again reverses it. */
export function SortMenu({ resource, state, columns, className }: SortMenuProps): ReactNode {
  const { t } = useTranslation();
  const sort = state.sort ?? resource.sort;
  const sortable = columns.filter((name) => hasColumn(resource.fields[name] as Field));
  const arrow = sort.startsWith('-') ? (
    <ArrowDownOutlined aria-label={t('list.descending')} />
  ) : (
    <ArrowUpOutlined aria-label={t('list.ascending')} />
  );
  const items = sortable.map((name) => ({
    key: name,
    label: fieldLabel(t, resource.name, name),
    extra: [name, `-${name}`].includes(sort) && arrow,
    onClick: () => state.change({ sort: sort === name ? `-${name}` : name }),
  }));
  return (
    <MenuButton menu={{ items }} icon={<SortAscendingOutlined aria-hidden />} className={className}>
      {t('list.sort')}
    </MenuButton>
  );
}
