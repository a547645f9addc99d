import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MIN_PASSWORD_LENGTH } from '@platform/domain/limits';

/** Fills `password` and `confirmation`. */
export function NewPasswordInputs({ label }: { label: string }): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance();
  const required = { required: true, message: t('errors.required') };
  const matches = (_: unknown, value?: string): Promise<void> =>
    !value || value === form.getFieldValue('password')
      ? Promise.resolve()
      : Promise.reject(new Error(t('auth.passwordsDiffer')));
  return (
    <>
      <Form.Item
        name="password"
        label={label}
        rules={[required, { min: MIN_PASSWORD_LENGTH, message: t('errors.password_too_short') }]}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
      <Form.Item
        name="confirmation"
        label={t('auth.confirmPassword')}
        dependencies={['password']}
        rules={[required, { validator: matches }]}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
    </>
  );
}

export function LoginNameInput({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.Item
      name={name}
      label={t('auth.loginName')}
      rules={[{ required: true, whitespace: true, message: t('errors.required') }]}
    >
      <Input autoComplete="username" autoCapitalize="none" spellCheck={false} />
    </Form.Item>
  );
}
