import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';

interface LinkTabsProps {
  label: string;
  tabs: { label: string; path: string }[];
  /** The path of the open tab, where it is not the page's own. */
  current?: string;
}

/** Tabs that are pages of their own. */
export function LinkTabs({ label, tabs, current }: LinkTabsProps): ReactNode {
  const { pathname } = useLocation();
  return (
    <nav className="link-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link
          key={tab.path}
          to={tab.path}
          aria-current={tab.path === (current ?? pathname) ? 'page' : undefined}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
