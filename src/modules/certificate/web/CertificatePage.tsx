import { useCustom, useCustomMutation } from '@refinedev/core';
import { Alert, Button, Form, Input, Popconfirm } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { LocalFileInput } from '@platform/web/crud/form/LocalFileInput';
import { useSubmit } from '@platform/web/crud/form/use-submit';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { useReader, useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import type { CertificateSummary } from '../domain/certificate';

const PATH = '/api/certificate';

function Installed({ certificate }: { certificate: CertificateSummary }): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useReader();
  const { mutate } = useCustomMutation();
  const facts = {
    subject: certificate.subject,
    taxId: certificate.taxId,
    issuer: certificate.issuer,
    validUntil: formatTimestamp(certificate.validUntil, timeZone),
    uploadedAt: formatTimestamp(certificate.uploadedAt, timeZone),
  };
  return (
    <Panel
      title={t('certificate.installed')}
      actions={<Badge value={certificate.status}>{t(`certificate.status.${certificate.status}`)}</Badge>}
    >
      <div className="stack">
        {certificate.status === 'locked' && <Alert type="error" showIcon message={t('certificate.lost')} />}
        {certificate.isAnothers && <Alert type="warning" showIcon message={t('certificate.isAnothers')} />}
        <dl className="field-list">
          {Object.entries(facts)
            .filter(([, value]) => value)
            .map(([name, value]) => (
              <div key={name} className={name === 'subject' ? 'field-wide' : undefined}>
                <dt>{t(`certificate.facts.${name}`)}</dt>
                <dd>{value}</dd>
              </div>
            ))}
        </dl>
        <div>
          <Popconfirm
            title={t('certificate.removeConfirm')}
            okText={t('common.delete')}
            cancelText={t('common.cancel')}
            onConfirm={() => mutate({ url: PATH, method: 'delete', values: {} })}
          >
            <Button danger>{t('certificate.remove')}</Button>
          </Popconfirm>
        </div>
      </div>
    </Panel>
  );
}

function UploadForm(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation();
  const [form] = Form.useForm<{ file: File; password?: string }>();
  const { formProps, buttonProps } = useSubmit(form, async ({ file, password = '' }) => {
    const body = new FormData();
    body.append('password', password);
    body.append('file', file);
    await mutateAsync({ url: PATH, method: 'post', values: body });
    form.resetFields();
    showSuccess(runtime, t('certificate.saved'));
  });
  return (
    <Form {...formProps} className="fields-form">
      <Form.Item
        name="file"
        label={t('certificate.file')}
        extra={t('certificate.fileHint')}
        rules={[{ required: true, message: t('errors.required') }]}
      >
        <LocalFileInput accept=".p12,.pfx" />
      </Form.Item>
      <Form.Item name="password" label={t('certificate.password')} extra={t('certificate.passwordHint')}>
        <Input.Password autoComplete="off" />
      </Form.Item>
      <Button {...buttonProps}>{t('certificate.install')}</Button>
    </Form>
  );
}

export default function CertificatePage(): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminFrame section="certificate">
      <Loaded
        query={useCustom<{ certificate: CertificateSummary | null }>({ url: PATH, method: 'get' }).query}
      >
        {({ certificate }) => (
          <div className="columns">
            {certificate ? (
              <Installed certificate={certificate} />
            ) : (
              <Panel>
                <EmptyState text={t('certificate.none')} />
              </Panel>
            )}
            <Panel title={certificate ? t('certificate.replace') : t('certificate.add')}>
              <UploadForm />
            </Panel>
          </div>
        )}
      </Loaded>
    </AdminFrame>
  );
}
