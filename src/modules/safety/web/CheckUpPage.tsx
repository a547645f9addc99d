import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MailStatus } from '@platform/web/crud/mail/MailStatus';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { RecordDetails } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { useAccount } from '@platform/web/runtime';
import { healthMonitoring } from '../resources/health-monitoring';

const DETAILS = Object.keys(healthMonitoring.fields).filter((name) => name !== 'status');

/** Tells the person what they are being asked, as the mail does. */
export default function CheckUpPage(): ReactNode {
  const { t } = useTranslation();
  const { id } = useAccount();
  return (
    <OpenRecord resource={healthMonitoring}>
      {(checkUp) => (
        <ShowFrame resource={healthMonitoring} record={checkUp}>
          {checkUp.userId === id && checkUp.status === 'pending' && (
            <Alert
              type="info"
              showIcon
              message={t('health-monitoring.mail.subject')}
              description={t('health-monitoring.mail.body')}
            />
          )}
          <MailStatus resource={healthMonitoring} id={checkUp.id} />
          <RecordDetails resource={healthMonitoring} record={checkUp} names={DETAILS} />
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
