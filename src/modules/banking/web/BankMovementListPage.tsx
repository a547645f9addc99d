import type { ReactNode } from 'react';
import ListPage from '@platform/web/crud/list/ListPage';
import { bankMovements } from '../resources/bank-movements';
import { BankTabs } from './BankTabs';

export default function BankMovementListPage(): ReactNode {
  return <ListPage resource={bankMovements} above={<BankTabs current={bankMovements} />} />;
}
