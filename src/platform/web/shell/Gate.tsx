import { useAbility } from '@casl/react';
import { Fragment, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Ability } from '@platform/domain/ability';
import { ErrorView } from './ErrorView';

/** A page that the account may not open is as absent as one that does not exist. */
export function Gate({
  allowed,
  children,
}: {
  allowed?: (ability: Ability) => boolean;
  children: ReactNode;
}): ReactNode {
  const ability = useAbility<Ability>();
  const { pathname } = useLocation();
  // Keyed, so that one record's page never keeps the state of another's.
  return (allowed?.(ability) ?? true) ? (
    <Fragment key={pathname}>{children}</Fragment>
  ) : (
    <ErrorView status={404} />
  );
}
