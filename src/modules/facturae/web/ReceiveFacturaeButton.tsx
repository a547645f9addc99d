import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { purchases } from '@modules/purchases';
import { recordPath } from '@platform/domain/resource';
import { UploadButton } from '@platform/web/layout/UploadButton';
import { useAccount } from '@platform/web/runtime';

export default function ReceiveFacturaeButton(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  if (!useAccount().isGranted) return null;
  return (
    <UploadButton<{ purchaseIds: number[] }>
      url="/api/purchases/facturae"
      label={t('facturae.receive')}
      onDone={({ purchaseIds: [id = 0] }) => navigate(recordPath(purchases, id))}
    />
  );
}
