import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SetPasswordForm } from './SetPasswordForm';

export default function VerifyPage(): ReactNode {
  const { t } = useTranslation();
  return <SetPasswordForm title={t('auth.verify.title')} intro={t('auth.verify.intro')} />;
}
