import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { RecordDetails } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { transfers } from '../resource';

const SHOWN = ['executionDate', 'totalCents', 'debtorIban', 'format', 'bic', 'paidOn', 'lines', 'purchases'];

export default function TransferShowPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <OpenRecord resource={transfers}>
      {(file) => (
        // The warning of a new IBAN offers to confirm it.
        <ShowFrame resource={transfers} record={file} hide={['confirm-ibans']}>
          {file.status === 'pending' && <Alert type="info" showIcon message={t('transfers.nextSteps')} />}
          <RecordDetails resource={transfers} record={file} names={SHOWN} />
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
