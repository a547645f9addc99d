import { Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useSubmit } from '../crud/form/use-submit';
import { LOGIN } from '../navigation';
import { usePageTitle } from '../shell/use-page-title';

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
  usePageTitle(title);
  return (
    <>
      <h1>{title}</h1>
      {intro && <p className="muted">{intro}</p>}
      <Form {...formProps} initialValues={initialValues} size="large" requiredMark={false}>
        {children}
        <Button {...buttonProps} block>
          {submitLabel}
        </Button>
      </Form>
      <div className="auth-links">{footer ?? <Link to={LOGIN}>{t('auth.backToLogin')}</Link>}</div>
    </>
  );
}
