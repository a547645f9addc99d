import { InboxOutlined } from '@ant-design/icons';
import type { HttpError } from '@refinedev/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function EmptyState({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty-state">
      <InboxOutlined aria-hidden />
      <p>{text}</p>
      {children}
    </div>
  );
}

export function LoadingState(): ReactNode {
  return (
    <div aria-busy>
      <Skeleton active title={false} paragraph={{ rows: 5 }} />
    </div>
  );
}

export function FailedState({ error, retry }: { error: HttpError; retry: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const action = <Button onClick={retry}>{t('common.retry')}</Button>;
  return (
    <Alert
      type="error"
      showIcon
      message={t('common.loadFailed')}
      description={error.message}
      action={action}
    />
  );
}

/** Renders `children` once the query has its data, and its loading or error state until then. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<{ data: Data }, HttpError>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data.data);
  return query.error ? <FailedState error={query.error} retry={() => query.refetch()} /> : <LoadingState />;
}
