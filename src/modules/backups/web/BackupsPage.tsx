import './backups.css';
import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import type { BackupStatus } from '@platform/domain/backups';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { Loaded } from '@platform/web/layout/States';
import { KeyPanel } from './KeyPanel';
import { LocalPanel } from './LocalPanel';
import { OffsitePanel } from './OffsitePanel';
import { BACKUPS } from './parts';

const WHILE_SENDING_MS = 2_000;

export default function BackupsPage(): ReactNode {
  const { query } = useCustom<BackupStatus>({
    url: BACKUPS,
    method: 'get',
    queryOptions: {
      refetchInterval: ({ state }) => (state.data?.data.offsite?.running ? WHILE_SENDING_MS : false),
    },
  });
  return (
    <AdminFrame section="backups">
      <Loaded query={query}>
        {(status) => (
          <div className="stack">
            <OffsitePanel offsite={status.offsite} />
            <KeyPanel status={status.key} />
            <LocalPanel status={status} />
          </div>
        )}
      </Loaded>
    </AdminFrame>
  );
}
