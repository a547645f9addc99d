import type { ReactNode } from 'react';
import { PayList } from '@modules/payrolls/web';
import { settlements } from '../resource';

export default function SettlementListPage(): ReactNode {
  return (
    <PayList
      resource={settlements}
      memberColumns={['date', 'concept', 'chargeCents', 'sharedCents', 'ownNetCents', 'status']}
    />
  );
}
