import { useMenu, type TreeMenuItem } from '@refinedev/core';
import { createContext, Fragment, useContext, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { isUnder } from '@platform/domain/switches';
import { HOME } from '../navigation';
import { useRuntime } from '../runtime';
import { MenuIcon } from './icons';
import { Logo } from './Logo';
import { groupByWork, type WorkGroup } from './work-groups';

const CurrentEntry = createContext<string | undefined>(undefined);

const flatten = (items: TreeMenuItem[]): TreeMenuItem[] =>
  items.flatMap((item) => [item, ...flatten(item.children)]);

/** The entries whose path leads to this page, outermost first. */
export function useMenuTrail(): TreeMenuItem[] {
  const { pathname } = useLocation();
  return flatten(useMenu().menuItems)
    .filter(({ route = HOME }) => isUnder(pathname, route))
    .sort((a, b) => String(a.route).length - String(b.route).length);
}

/** A shorter list is read at a glance, and headings would only lengthen it. */
const MAX_WITHOUT_HEADINGS = 5;

/** An area's screens under the headings of their work, or nothing if they are too few to need them. */
export function useHeadedGroups(items: TreeMenuItem[]): WorkGroup<TreeMenuItem>[] | undefined {
  const groups = groupByWork(useRuntime().modules, 'menuGroups', items);
  return items.length > MAX_WITHOUT_HEADINGS && groups.length > 1 ? groups : undefined;
}

function Entry({
  item,
  icon = true,
  children,
}: {
  item: TreeMenuItem;
  icon?: boolean;
  children?: ReactNode;
}): ReactNode {
  const current = useContext(CurrentEntry);
  return (
    <li>
      <Link to={item.route ?? HOME} aria-current={item.name === current ? 'page' : undefined}>
        {icon && <MenuIcon name={item.name} />}
        {item.label}
      </Link>
      {children}
    </li>
  );
}

function AreaScreens({ items }: { items: TreeMenuItem[] }): ReactNode {
  const { t } = useTranslation();
  const groups = useHeadedGroups(items);
  const links = (entries: TreeMenuItem[]): ReactNode => (
    <ul>
      {entries.map((item) => (
        <Entry key={item.name} item={item} icon={false} />
      ))}
    </ul>
  );
  return (
    <div className="main-menu-area">
      {groups?.map(({ name, entries }) => (
        <Fragment key={name}>
          <p>{t(`work.${name}`)}</p>
          {links(entries)}
        </Fragment>
      )) ?? links(items)}
    </div>
  );
}

export function MainMenu(): ReactNode {
  const { t } = useTranslation();
  const { menuItems } = useMenu();
  const trail = useMenuTrail();
  // The last area stays unfolded, so that going from a booking back to the invoices takes one click.
  const area = trail.find(({ meta }) => meta?.parent === 'modules')?.name;
  const [unfolded, setUnfolded] = useState(area);
  if (area && area !== unfolded) setUnfolded(area);
  return (
    <nav className="main-menu" aria-label={t('shell.mainMenu')}>
      <Link to={HOME} className="main-menu-logo">
        <Logo />
      </Link>
      <CurrentEntry value={trail.at(-1)?.name}>
        <ul>
          {menuItems.map((item) => (
            <Entry key={item.name} item={item}>
              {item.children.length > 0 && (
                <ul className="main-menu-areas">
                  {item.children.map((child) => (
                    <Entry key={child.name} item={child}>
                      {child.name === unfolded && <AreaScreens items={child.children} />}
                    </Entry>
                  ))}
                </ul>
              )}
            </Entry>
          ))}
        </ul>
      </CurrentEntry>
    </nav>
  );
}
