import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { HOME, LOGIN } from '@platform/web/navigation';
import { useRuntime } from '@platform/web/runtime';
import { useStore } from '@platform/web/store';
import { AuthCard } from './AuthCard';

export function DeadLink({ help }: { help: string }): ReactNode {
  const { t } = useTranslation();
  const account = useStore(useRuntime().session, 'account');
  const links = account ? (
    <Link to={HOME}>{t('auth.link.continueAs', { name: account.label })}</Link>
  ) : (
    <>
      <Link to={LOGIN}>{t('auth.backToLogin')}</Link>
      <Link to="/reset-password">{t('auth.change.newCode')}</Link>
    </>
  );
  return (
    <AuthCard title={t('errors.invalid_link')} links={links}>
      <p>{help}</p>
    </AuthCard>
  );
}
