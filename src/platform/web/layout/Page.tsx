import type { ListProps } from '@refinedev/antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { usePageTitle } from '../shell/use-page-title';
import { useMenuTrail } from './MainMenu';

interface PageProps {
  title: string;
  /** Beside the title, such as a status. */
  badge?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Trail(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const above = useMenuTrail().filter(({ route }) => route !== pathname);
  if (above.length === 0) return null;
  return (
    <nav className="trail" aria-label={t('shell.trail')}>
      {above.map(({ name, route = '', label }) => (
        <Link key={name} to={route}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

function Heading({ title, badge, description }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className="page-heading">
      <Trail />
      <div className="page-title">
        <h1>{title}</h1>
        {badge}
      </div>
      {description && <p className="muted">{description}</p>}
    </div>
  );
}

type FrameProp = 'title' | 'breadcrumb' | 'headerProps' | 'wrapperProps' | 'contentProps';

/** Props that give refine's `List`, `Show`, `Create` and `Edit` frames the heading and layout of `Page`. */
export const frameProps = ({
  actions,
  ...heading
}: PageProps): Pick<ListProps, FrameProp> & { headerButtons: ReactNode } => ({
  title: <Heading {...heading} />,
  breadcrumb: false,
  headerButtons: <div className="button-row">{actions}</div>,
  headerProps: { backIcon: false },
  wrapperProps: { className: 'refine-page' },
  contentProps: { className: 'refine-page-body' },
});

/** The frame of a logged-in page that is not one of a resource's four. */
export function Page({ actions, children, ...heading }: PageProps): ReactNode {
  return (
    <>
      <div className="page-header">
        <Heading {...heading} />
        {actions && <div className="button-row">{actions}</div>}
      </div>
      {children}
    </>
  );
}

export function Panel({
  title,
  actions,
  children,
}: {
  title?: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="panel">
      {title && (
        <div className="panel-header">
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}
