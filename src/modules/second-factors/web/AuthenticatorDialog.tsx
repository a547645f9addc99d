import { Button, Form, Input, QRCode, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '@platform/web/crud/form/FormDialog';
import { useSubmit } from '@platform/web/crud/form/use-submit';

interface AuthenticatorDialogProps {
  otpauthUrl: string;
  onConfirm: (values: { code: string }) => Promise<unknown>;
  onCancel: () => void;
}

export function AuthenticatorDialog({
  otpauthUrl,
  onConfirm,
  onCancel,
}: AuthenticatorDialogProps): ReactNode {
  const { t } = useTranslation();
  const [form] = Form.useForm<{ code: string }>();
  const { formProps, buttonProps } = useSubmit(form, onConfirm);
  const secret = new URL(otpauthUrl).searchParams.get('secret');
  return (
    <FormDialog title={t('second-factors.app.title')} onCancel={onCancel}>
      <p>{t('second-factors.app.scan')}</p>
      {/* Cameras read dark on light, whatever the theme. */}
      <QRCode value={otpauthUrl} type="svg" size={220} color="#000" bgColor="#fff" aria-hidden />
      <p className="second-factor-secret">
        <a href={otpauthUrl}>{t('second-factors.app.open')}</a>
        <br />
        <Typography.Text code copyable>
          {secret}
        </Typography.Text>
      </p>
      <Form {...formProps} requiredMark={false}>
        <Form.Item
          name="code"
          label={t('second-factors.app.code')}
          rules={[{ required: true, message: t('errors.required') }]}
        >
          <Input inputMode="numeric" autoComplete="one-time-code" />
        </Form.Item>
        <div className="button-row form-buttons">
          <Button {...buttonProps}>{t('second-factors.app.confirm')}</Button>
          <Button onClick={onCancel}>{t('common.cancel')}</Button>
        </div>
      </Form>
    </FormDialog>
  );
}
