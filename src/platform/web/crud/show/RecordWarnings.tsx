import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Warning } from '@platform/domain/resource';
import { LinkButton } from '../../layout/LinkButton';

export function RecordWarnings({ source }: { source: string }): ReactNode {
  const { data } = useCustom<Warning[]>({ url: `${source}/warnings`, method: 'get' }).query;
  return <WarningList warnings={data?.data ?? []} />;
}

export function WarningList({ warnings }: { warnings: Warning[] }): ReactNode {
  const { t } = useTranslation();
  return warnings.map(({ code, params, path }, index) => (
    <Alert
      key={index}
      type="warning"
      showIcon
      message={t(`warnings.${code}`, { replace: params })}
      action={
        path && (
          <LinkButton size="small" to={path}>
            {t([`remedies.${code}`, 'common.open'])}
          </LinkButton>
        )
      }
    />
  ));
}
