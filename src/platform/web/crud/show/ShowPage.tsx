import type { ReactNode } from 'react';
import type { Resource } from '@platform/domain/resource';
import { OpenRecord } from './OpenRecord';
import { ShowFrame } from './ShowFrame';

export default function ShowPage({ resource }: { resource: Resource }): ReactNode {
  return (
    <OpenRecord resource={resource}>
      {(record) => <ShowFrame resource={resource} record={record} />}
    </OpenRecord>
  );
}
