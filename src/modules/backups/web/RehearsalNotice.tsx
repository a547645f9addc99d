import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '@platform/web/runtime';

export function RehearsalNotice(): ReactNode {
  const { t } = useTranslation();
  const { rehearsal } = useRuntime().installation;
  return rehearsal && <Alert type="warning" showIcon message={t('backups.rehearsal')} />;
}
