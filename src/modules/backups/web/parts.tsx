import { useCustomMutation } from '@refinedev/core';
import { Button, Popconfirm, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { formatNumber } from '@platform/domain/numbers';
import type { DataColumn } from '@platform/web/layout/DataTable';
import { success } from '@platform/web/providers/notification-provider';
import { useReader } from '@platform/web/runtime';

export const BACKUPS = '/api/backups';

export const Path = ({ children }: { children: string }): ReactNode => (
  <code className="backup-path">{children}</code>
);

interface ActionProps extends Pick<ButtonProps, 'type' | 'danger' | 'disabled' | 'children'> {
  url: string;
  method?: 'post' | 'delete';
  values?: object;
  done?: string;
  question?: string;
}

export function Action({
  url,
  method = 'post',
  values = {},
  done,
  question,
  ...button
}: ActionProps): ReactNode {
  const { t } = useTranslation();
  const { mutate, mutation } = useCustomMutation();
  const act = (): void => mutate({ url, method, values, successNotification: done ? success(done) : false });
  if (!question) return <Button {...button} loading={mutation.isPending} onClick={act} />;
  return (
    <Popconfirm
      title={question}
      okText={t('backups.yes')}
      cancelText={t('common.cancel')}
      classNames={{ root: 'backup-question' }}
      onConfirm={act}
    >
      <Button {...button} loading={mutation.isPending} />
    </Popconfirm>
  );
}

const megabytes = (bytes: number): number => Math.ceil((bytes / 1024 / 1024) * 10) / 10;

export function useFileColumns<Row extends { file: string; at: string; bytes: number }>(
  ...more: DataColumn<Row>[]
): DataColumn<Row>[] {
  const { t, locale, timeZone } = useReader();
  return [
    { title: t('backups.at'), cell: ({ at }) => formatTimestamp(at, timeZone) },
    ...more,
    { title: t('backups.file'), cell: ({ file }) => <Path>{file}</Path> },
    {
      title: t('backups.size'),
      align: 'right',
      cell: ({ bytes }) => `${formatNumber(megabytes(bytes), locale)} MB`,
    },
  ];
}
