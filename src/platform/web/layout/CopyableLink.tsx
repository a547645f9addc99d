import { Alert, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** A secret link, which is shown only at the moment when it is made. */
export function CopyableLink({ url }: { url: string }): ReactNode {
  const { t } = useTranslation();
  const link = (
    <Typography.Text copyable className="copyable-link" style={{ overflowWrap: 'anywhere' }}>
      {url}
    </Typography.Text>
  );
  return <Alert type="success" message={link} description={t('public.shownOnce')} />;
}
