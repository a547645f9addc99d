import type { ReactNode } from 'react';
import ListPage from '@platform/web/crud/list/ListPage';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { taxForms } from '../resource';

export default function TaxFormListPage(): ReactNode {
  return <ListPage resource={taxForms} above={<GroupTabs group="payrolls" />} />;
}
