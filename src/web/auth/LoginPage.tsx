import { useLogin } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Credentials } from '../providers/auth-provider';
import { useRuntime } from '../runtime';
import { AuthForm } from './AuthForm';
import { CurrentPasswordInput, LoginNameInput } from './CredentialInputs';

export default function LoginPage(): ReactNode {
  const { t } = useTranslation();
  const { installation } = useRuntime();
  const { mutateAsync: logIn } = useLogin<Credentials>();
  return (
    <AuthForm
      title={t('auth.login.title')}
      intro={installation.demo ? t('auth.login.demo') : undefined}
      submitLabel={t('auth.login.submit')}
      onSubmit={(credentials: Credentials) => logIn(credentials)}
      footer={
        <>
          <Link to="/reset-password">{t('auth.login.forgot')}</Link>
          {installation.registrationOpen && <Link to="/register">{t('auth.login.register')}</Link>}
        </>
      }
    >
      <LoginNameInput name="user" />
      <CurrentPasswordInput name="password" label={t('auth.password')} />
    </AuthForm>
  );
}
