import type { ReactNode } from 'react';
import type { Resource } from '@platform/domain/resource';
import { PayList } from './PayList';

export default function PayListPage({ resource }: { resource: Resource }): ReactNode {
  return (
    <PayList
      resource={resource}
      memberColumns={['date', 'concept', 'grossCents', 'netCents', 'companyCostCents', 'status']}
    />
  );
}
