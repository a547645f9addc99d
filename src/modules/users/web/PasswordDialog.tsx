import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '@platform/web/crud/form/FormDialog';
import { useSubmit } from '@platform/web/crud/form/use-submit';

export function CurrentPasswordInput(): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.Item
      name="currentPassword"
      label={t('auth.currentPassword')}
      rules={[{ required: true, message: t('errors.required') }]}
    >
      <Input.Password autoComplete="current-password" />
    </Form.Item>
  );
}

interface PasswordDialogProps<Values> {
  title: string;
  help: string;
  initialValues?: Partial<Values>;
  onSubmit: (values: Values & { currentPassword: string }) => Promise<unknown>;
  onCancel: () => void;
  /** Further inputs, above the password. */
  children?: ReactNode;
}

/** Asks for the password before something that a borrowed session must not do. */
export function PasswordDialog<Values extends object = object>({
  title,
  help,
  initialValues,
  onSubmit,
  onCancel,
  children,
}: PasswordDialogProps<Values>): ReactNode {
  const { t } = useTranslation();
  const [form] = Form.useForm<Values & { currentPassword: string }>();
  const { formProps, buttonProps } = useSubmit(form, onSubmit);
  return (
    <FormDialog title={title} onCancel={onCancel}>
      <p>{help}</p>
      <Form {...formProps} initialValues={initialValues} requiredMark={false}>
        {children}
        <CurrentPasswordInput />
        <div className="button-row form-buttons">
          <Button {...buttonProps}>{t('auth.continue')}</Button>
          <Button onClick={onCancel}>{t('common.cancel')}</Button>
        </div>
      </Form>
    </FormDialog>
  );
}
