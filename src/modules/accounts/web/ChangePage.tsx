import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SetPasswordForm } from './SetPasswordForm';

export default function ChangePage(): ReactNode {
  const { t } = useTranslation();
  return <SetPasswordForm title={t('auth.change.title')} intro={t('auth.change.intro')} />;
}
