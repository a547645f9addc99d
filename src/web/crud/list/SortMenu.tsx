import { ArrowDownOutlined, ArrowUpOutlined, SortAscendingOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hasColumn, type Field } from '@domain/fields';
import type { Resource } from '@domain/resource';
import { fieldLabel } from '@domain/texts';
import { Disclosure } from './Disclosure';
import type { ListState } from './list-state';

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

  function sortBy(name: string, close: () => void): void {
    state.change({ sort: sort === name ? `-${name}` : name });
    close();
  }

  return (
    <Disclosure label={t('list.sort')} icon={<SortAscendingOutlined aria-hidden />} className={className}>
      {(close) => (
        <div className="disclosure-list">
          {sortable.map((name) => (
            <button
              key={name}
              type="button"
              className="disclosure-item"
              aria-current={sort === name || sort === `-${name}`}
              onClick={() => sortBy(name, close)}
            >
              {fieldLabel(t, resource.name, name)}
              {sort === name && <ArrowUpOutlined aria-label={t('list.ascending')} />}
              {sort === `-${name}` && <ArrowDownOutlined aria-label={t('list.descending')} />}
            </button>
          ))}
        </div>
      )}
    </Disclosure>
  );
}
