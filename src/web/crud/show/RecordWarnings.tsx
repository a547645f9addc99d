import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Warning } from '@domain/resource';
import { LinkButton } from '../../layout/LinkButton';
import { useApiQuery } from '../../providers/use-api';

export function RecordWarnings({ source }: { source: string }): ReactNode {
  const { t } = useTranslation();
  const { data = [] } = useApiQuery<Warning[]>(`${source}/warnings`);
  return data.map(({ code, params, path }, index) => (
    <Alert
      key={index}
      type="warning"
      showIcon
      message={t(`warnings.${code}`, { replace: params })}
      action={
        path && (
          <LinkButton size="small" to={path}>
            {t('common.open')}
          </LinkButton>
        )
      }
    />
  ));
}
