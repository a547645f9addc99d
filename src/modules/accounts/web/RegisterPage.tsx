import { useRegister } from '@refinedev/core';
import { Alert, Checkbox, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '@platform/web/runtime';
import { AuthForm } from './AuthForm';
import { NewPasswordInputs } from './CredentialInputs';
import { DeadLink } from './DeadLink';
import { Terms } from './Terms';
import { useLink } from './use-link';

export default function RegisterPage(): ReactNode {
  const { t } = useTranslation();
  const { installation, locale } = useRuntime();
  const { mutateAsync: register, isIdle } = useRegister<object>();
  const { token: setupToken, valid } = useLink();
  const required = { required: true, whitespace: true, message: t('errors.required') };
  const accepted = (_: unknown, checked?: boolean): Promise<void> =>
    checked ? Promise.resolve() : Promise.reject(new Error(t('errors.terms_required')));
  if (valid === false && isIdle) return <DeadLink help={t('auth.link.setupHelp')} />;
  return (
    <AuthForm
      title={setupToken ? t('auth.setup.title') : t('auth.register.title')}
      intro={setupToken ? t('auth.setup.intro') : t('auth.register.intro')}
      submitLabel={t('auth.register.submit')}
      onSubmit={(values: object) =>
        register({ ...values, confirmation: undefined, language: locale, setupToken })
      }
    >
      {!setupToken && !installation.registrationOpen && (
        <Form.Item>
          <Alert type="warning" showIcon message={t('errors.registration_closed')} />
        </Form.Item>
      )}
      <div className="field-pair">
        <Form.Item name="name" label={t('fields.name')} rules={[required]}>
          <Input autoComplete="given-name" />
        </Form.Item>
        <Form.Item name="surname" label={t('auth.optional', { label: t('users.fields.surname') })}>
          <Input autoComplete="family-name" />
        </Form.Item>
      </div>
      <Form.Item
        name="email"
        label={t('fields.email')}
        validateFirst
        rules={[
          required,
          { type: 'email', transform: (text: string) => text.trim(), message: t('errors.invalid_email') },
        ]}
      >
        <Input inputMode="email" autoComplete="email" autoCapitalize="none" />
      </Form.Item>
      <Form.Item name="username" label={t('auth.optional', { label: t('users.fields.username') })}>
        <Input autoComplete="off" autoCapitalize="none" />
      </Form.Item>
      <NewPasswordInputs label={t('auth.password')} />
      <Terms />
      <Form.Item name="acceptTerms" valuePropName="checked" rules={[{ validator: accepted }]}>
        <Checkbox>{t('auth.register.terms')}</Checkbox>
      </Form.Item>
    </AuthForm>
  );
}
