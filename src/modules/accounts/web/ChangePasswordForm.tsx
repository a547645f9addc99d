import { useCustomMutation } from '@refinedev/core';
import { Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrentPasswordInput } from '@modules/users/web';
import { useSubmit } from '@platform/web/crud/form/use-submit';
import { failure } from '@platform/web/providers/auth-provider';
import { setToken } from '@platform/web/providers/session';
import { useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { NewPasswordInputs } from './CredentialInputs';

export function ChangePasswordForm(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation<{ accessToken: string }>();
  const [form] = Form.useForm<{ currentPassword: string; password: string }>();
  const { formProps, buttonProps } = useSubmit(form, async ({ currentPassword, password }) => {
    const { data } = await mutateAsync({
      url: '/api/profile/change_password',
      method: 'patch',
      values: { currentPassword, password },
      // The old token is dead until the new one is stored.
      meta: { refetch: false },
    }).catch(failure('Error change password'));
    setToken(runtime, data.accessToken);
    form.resetFields();
    showSuccess(runtime, t('settings.passwordChanged'));
    await runtime.queryClient.invalidateQueries({ queryKey: ['data'] });
  });
  return (
    <Form {...formProps}>
      <p className="muted">{t('settings.passwordHelp')}</p>
      <div className="field-grid">
        <CurrentPasswordInput />
        <NewPasswordInputs label={t('auth.newPassword')} />
      </div>
      <Button {...buttonProps}>{t('auth.change.title')}</Button>
    </Form>
  );
}
