import { DownloadOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import { useCustom } from '@refinedev/core';
import { Button, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { invoices } from '@modules/invoices';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import type { ApiRecord } from '@platform/domain/resource';
import { useDownload } from '@platform/web/providers/use-download';

/** Downloads at once when the file will be signed. Otherwise it says first what an unsigned file is good for. */
export default function FacturaeButton({
  record: invoice,
}: {
  record: ApiRecord<typeof invoices>;
}): ReactNode {
  const { t } = useTranslation();
  const download = useDownload();
  const isAdmin = useAbility<Ability>().can('manage', ADMINISTRATION);
  const [step, setStep] = useState<'idle' | 'warning' | 'downloading'>('idle');
  const enabled =
    !['draft', 'annulled'].includes(invoice.status) &&
    !invoice.issuedElsewhere &&
    Boolean(invoice.customer?.taxId);
  const data = useCustom<{ signed: boolean }>({
    url: '/api/facturae/signing',
    method: 'get',
    queryOptions: { enabled },
  }).query.data?.data;
  if (!enabled) return null;
  const isUnsigned = data?.signed === false;

  function start(): void {
    setStep('downloading');
    void download(`/api/invoices/${invoice.id}/facturae`).finally(() => setStep('idle'));
  }

  return (
    <>
      <Button
        icon={<DownloadOutlined aria-hidden />}
        loading={step === 'downloading'}
        onClick={isUnsigned ? () => setStep('warning') : start}
      >
        {t('facturae.download')}
      </Button>
      {step === 'warning' && (
        <Modal
          open
          title={t('facturae.unsigned.title')}
          okText={t('facturae.unsigned.download')}
          cancelText={t('common.cancel')}
          onOk={start}
          onCancel={() => setStep('idle')}
        >
          <p>{t('facturae.unsigned.note')}</p>
          {isAdmin && <Link to="/admin/certificate">{t('certificate.add')}</Link>}
        </Modal>
      )}
    </>
  );
}
