import type { ReactNode } from 'react';
import { ShareButton } from '@modules/shares/web';
import type { ApiRecord } from '@platform/domain/resource';
import { useAccount } from '@platform/web/runtime';
import { routesheets } from '../resource';

export default function ShareSheet({ record }: { record: ApiRecord<typeof routesheets> }): ReactNode {
  if (!useAccount().isGranted || record.status !== 'published') return null;
  return <ShareButton target={{ kind: 'route_sheet', routesheetId: record.id }} />;
}
