import { useUpdatePassword } from '@refinedev/core';
import { Alert, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router';
import { CODE_LENGTH } from '@platform/domain/limits';
import { HOME, LOGIN } from '@platform/web/navigation';
import { useRuntime } from '@platform/web/runtime';
import { useStore } from '@platform/web/store';
import type { Profile } from '../domain/profile';
import { AuthForm } from './AuthForm';
import { LoginNameInput, NewPasswordInputs } from './CredentialInputs';
import { DeadLink } from './DeadLink';
import { useLink } from './use-link';

interface Reset {
  password: string;
  email?: string;
  code?: string;
  token?: string;
}

/** Sets a password and logs in, with the token of a mailed link or else with a mailed code. */
export function SetPasswordForm({ title, intro }: { title: string; intro: string }): ReactNode {
  const { t } = useTranslation();
  const [search] = useSearchParams();
  const { mutateAsync: reset, isSuccess, isIdle } = useUpdatePassword<Reset>();
  const { token, valid, email: owner } = useLink();
  const account = useStore(useRuntime().session, 'account') as Profile | null;
  const codeRules = [
    { required: true, message: t('errors.required') },
    { pattern: new RegExp(`^\\d{${CODE_LENGTH}}$`), message: t('errors.code_format') },
  ];
  if (isSuccess && account) return <Navigate to={HOME} replace />;
  if (valid === false && isIdle) return <DeadLink help={t('auth.link.passwordHelp')} />;
  return (
    <AuthForm<Reset>
      title={title}
      intro={token ? intro : t('auth.change.codeIntro')}
      submitLabel={t('auth.change.submit')}
      initialValues={{ email: search.get('email') ?? undefined }}
      onSubmit={({ email, code, password }) => reset({ email, code, token, password })}
      footer={
        <>
          <Link to={LOGIN}>{t('auth.backToLogin')}</Link>
          <Link to="/reset-password">{t('auth.change.newCode')}</Link>
        </>
      }
    >
      {account && owner && owner !== account.email && (
        <Form.Item>
          <Alert
            type="info"
            showIcon
            message={t('auth.link.otherAccount', { email: owner, name: account.label })}
          />
        </Form.Item>
      )}
      {!token && (
        <>
          <LoginNameInput name="email" />
          <Form.Item
            name="code"
            label={t('auth.change.code')}
            normalize={(typed: string) => typed.replace(/\s/g, '')}
            rules={codeRules}
          >
            <Input inputMode="numeric" autoComplete="one-time-code" />
          </Form.Item>
        </>
      )}
      <NewPasswordInputs label={t('auth.newPassword')} />
    </AuthForm>
  );
}
