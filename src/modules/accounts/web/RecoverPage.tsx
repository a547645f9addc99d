import { useForgotPassword } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { AuthForm } from './AuthForm';
import { LoginNameInput } from './CredentialInputs';

export default function RecoverPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { mutateAsync: askForCode } = useForgotPassword<{ email: string }>();

  async function submit(values: { email: string }): Promise<void> {
    await askForCode(values);
    await navigate(`/change?${new URLSearchParams(values).toString()}`);
  }

  return (
    <AuthForm
      title={t('auth.recover.title')}
      intro={t('auth.recover.intro')}
      submitLabel={t('auth.recover.submit')}
      onSubmit={submit}
    >
      <LoginNameInput name="email" />
    </AuthForm>
  );
}
