import type { ReactNode } from 'react';
import { usePageTitle } from '@platform/web/shell/use-page-title';

interface AuthCardProps {
  title: string;
  intro?: string;
  links: ReactNode;
  children: ReactNode;
}

export function AuthCard({ title, intro, links, children }: AuthCardProps): ReactNode {
  usePageTitle(title);
  return (
    <>
      <h1>{title}</h1>
      {intro && <p className="muted">{intro}</p>}
      {children}
      <div className="auth-links">{links}</div>
    </>
  );
}
