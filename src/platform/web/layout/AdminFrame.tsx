import './admin-frame.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch, useNavigate } from 'react-router';
import { useRuntime } from '../runtime';
import { useAdminSections } from './admin-sections';
import { Page } from './Page';
import { groupByWork } from './work-groups';

/** Beside the page where there is room, and else as one list to choose from. */
function Sections({ current }: { current: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const groups = groupByWork(useRuntime().modules, 'adminGroups', useAdminSections());
  return (
    <nav className="admin-sections" aria-label={t('admin.title')}>
      {groups.map(({ name, entries }) => (
        <div key={name} role="group" aria-label={t(`work.${name}`)}>
          <p aria-hidden>{t(`work.${name}`)}</p>
          {entries.map((entry) => (
            <Link key={entry.name} to={entry.path} aria-current={entry.name === current ? 'page' : undefined}>
              {entry.label}
            </Link>
          ))}
        </div>
      ))}
      <select
        aria-label={t('admin.section')}
        value={`/admin/${current}`}
        onChange={({ target }) => void navigate(target.value)}
      >
        {groups.map(({ name, entries }) => (
          <optgroup key={name} label={t(`work.${name}`)}>
            {entries.map(({ path, label }) => (
              <option key={path} value={path}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </nav>
  );
}

export function AdminFrame({
  section,
  actions,
  children,
}: {
  section: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  // Below the root, the breadcrumb names the panel.
  const isRoot = useMatch('/admin') !== null;
  return (
    <Page
      title={isRoot ? t('admin.title') : t(`${section}.title`)}
      description={t(`${section}.description`)}
      actions={actions}
    >
      <div className="admin-frame">
        <div className="stack">{children}</div>
        <Sections current={section} />
      </div>
    </Page>
  );
}
