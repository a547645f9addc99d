import { useMenu, type TreeMenuItem } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { HOME } from '../navigation';
import { MenuIcon } from './icons';
import { Logo } from './Logo';

const flatten = (items: TreeMenuItem[]): TreeMenuItem[] =>
  items.flatMap((item) => [item, ...flatten(item.children)]);

/** The entries whose path leads to this page, outermost first. */
export function useMenuTrail(): TreeMenuItem[] {
  const { pathname } = useLocation();
  return flatten(useMenu().menuItems).filter(({ route }) => `${pathname}/`.startsWith(`${route}/`));
}

function Entries({
  items,
  trail,
  depth,
}: {
  items: TreeMenuItem[];
  trail: string[];
  depth: number;
}): ReactNode {
  return (
    <ul>
      {items.map((item) => (
        <li key={item.name}>
          <Link to={item.route ?? HOME} aria-current={item.name === trail.at(-1) ? 'page' : undefined}>
            {depth < 2 && <MenuIcon name={item.name} />}
            {item.label}
          </Link>
          {item.children.length > 0 && (depth === 0 || trail.includes(item.name)) && (
            <Entries items={item.children} trail={trail} depth={depth + 1} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function MainMenu(): ReactNode {
  const { t } = useTranslation();
  const { menuItems } = useMenu();
  const trail = useMenuTrail().map((item) => item.name);
  return (
    <nav className="main-menu" aria-label={t('shell.mainMenu')}>
      <Link to={HOME} className="main-menu-logo">
        <Logo />
      </Link>
      <Entries items={menuItems} trail={trail} depth={0} />
    </nav>
  );
}
