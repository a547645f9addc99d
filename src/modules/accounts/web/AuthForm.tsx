import { Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useSubmit } from '@platform/web/crud/form/use-submit';
import { LOGIN } from '@platform/web/navigation';
import { AuthCard } from './AuthCard';

interface AuthFormProps<Values> {
  title: string;
  intro?: string;
  submitLabel: string;
  initialValues?: Partial<Values>;
  onSubmit: (values: Values) => Promise<unknown>;
  /** Under the button. Left out, it is the link back to the login page. */
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthForm<Values>({
  title,
  intro,
  submitLabel,
  initialValues,
  onSubmit,
  footer,
  children,
}: AuthFormProps<Values>): ReactNode {
  const { t } = useTranslation();
  const [form] = Form.useForm<Values>();
  const { formProps, buttonProps } = useSubmit(form, onSubmit);
  return (
    <AuthCard title={title} intro={intro} links={footer ?? <Link to={LOGIN}>{t('auth.backToLogin')}</Link>}>
      <Form {...formProps} initialValues={initialValues} size="large" requiredMark={false}>
        {children}
        <Button {...buttonProps} block>
          {submitLabel}
        </Button>
      </Form>
    </AuthCard>
  );
}
