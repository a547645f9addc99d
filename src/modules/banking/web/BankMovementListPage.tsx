import type { ReactNode } from 'react';
import type { Resource } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { BankTabs } from './BankTabs';

export default function BankMovementListPage({ resource }: { resource: Resource }): ReactNode {
  return <ListPage resource={resource} above={<BankTabs current={resource} />} />;
}
