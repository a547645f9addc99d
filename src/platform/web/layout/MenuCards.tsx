import type { TreeMenuItem } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { MenuIcon } from './icons';

export function MenuCards({ items }: { items: TreeMenuItem[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className="card-grid">
      {items.map(({ name, route = '', label }) => (
        <li key={name}>
          <Link to={route} className="menu-card">
            <MenuIcon name={name} />
            <strong>{label}</strong>
            <span className="muted">{t(`${name}.description`)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
