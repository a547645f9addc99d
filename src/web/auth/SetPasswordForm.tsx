import { useUpdatePassword } from '@refinedev/core';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { CODE_LENGTH } from '@domain/limits';
import { LOGIN } from '../navigation';
import { AuthForm } from './AuthForm';
import { LoginNameInput, NewPasswordInputs } from './CredentialInputs';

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
  const { mutateAsync: reset } = useUpdatePassword<Reset>();
  const token = search.get('token') ?? undefined;
  const codeRules = [
    { required: true, message: t('errors.required') },
    { pattern: new RegExp(`^\\d{${CODE_LENGTH}}$`), message: t('errors.code_format') },
  ];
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
