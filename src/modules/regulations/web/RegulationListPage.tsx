import type { ReactNode } from 'react';
import { regulations } from '../resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { useReadersView } from '@modules/publishing/web/use-readers-view';

export default function RegulationListPage(): ReactNode {
  return <ListPage resource={useReadersView(regulations)} />;
}
