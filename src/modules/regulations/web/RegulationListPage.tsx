import type { ReactNode } from 'react';
import { useReadersView } from '@modules/publishing/web';
import ListPage from '@platform/web/crud/list/ListPage';
import { regulations } from '../resource';

export default function RegulationListPage(): ReactNode {
  return <ListPage resource={useReadersView(regulations)} />;
}
