import { useLogin } from '@refinedev/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { asksForSecondFactor } from '@platform/web/providers/api-error';
import type { Credentials } from '@platform/web/providers/auth-provider';
import { useRuntime } from '@platform/web/runtime';
import { showError } from '@platform/web/shell/popup';
import { useHydrated } from '@platform/web/shell/use-hydrated';
import { AuthCard } from './AuthCard';
import { LoginInput } from './LoginInput';
import { SecondStep } from './SecondStep';

/**
 * Native inputs rather than antd's form: they spare the most visited page a sixth of its script,
 * and keep what a password manager fills in before that script has run.
 */
export default function LoginPage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { mutate: logIn, isPending, error, variables, reset } = useLogin<Credentials>();
  const [missing, setMissing] = useState({ user: false, password: false });
  const hydrated = useHydrated();
  const { demo, registrationOpen } = runtime.installation;

  function submit(form: HTMLFormElement): void {
    const { user = '', password = '' } = Object.fromEntries(new FormData(form)) as Partial<Credentials>;
    setMissing({ user: !user.trim(), password: !password });
    if (!user.trim() || !password) showError(runtime, { message: t('form.fillRequired') });
    else if (!isPending) logIn({ user, password });
  }

  if (variables && asksForSecondFactor(error))
    return <SecondStep credentials={variables} hasPasskey={Boolean(error.params?.passkeys)} onBack={reset} />;

  return (
    <AuthCard
      title={t('auth.login.title')}
      intro={demo ? t('auth.login.demo') : undefined}
      links={
        <>
          <Link to="/reset-password">{t('auth.login.forgot')}</Link>
          {registrationOpen && <Link to="/register">{t('auth.login.register')}</Link>}
        </>
      }
    >
      <form
        method="post"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <LoginInput
          name="user"
          label={t('auth.loginName')}
          missing={missing.user}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
        />
        <LoginInput
          name="password"
          label={t('auth.password')}
          missing={missing.password}
          type="password"
          autoComplete="current-password"
        />
        <Button type="primary" htmlType="submit" size="large" block loading={isPending} disabled={!hydrated}>
          {t('auth.login.submit')}
        </Button>
      </form>
    </AuthCard>
  );
}
