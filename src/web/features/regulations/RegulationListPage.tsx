import type { ReactNode } from 'react';
import { regulations } from '@domain/resources/network/regulations';
import ListPage from '@web/crud/list/ListPage';
import { useReadersView } from '../publishing/use-readers-view';

export default function RegulationListPage(): ReactNode {
  return <ListPage resource={useReadersView(regulations)} />;
}
