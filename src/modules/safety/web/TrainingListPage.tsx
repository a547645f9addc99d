import type { ReactNode } from 'react';
import ListPage from '@platform/web/crud/list/ListPage';
import { training } from '../resources/training';
import { TrainingTabs } from './TrainingTabs';

export default function TrainingListPage(): ReactNode {
  return <ListPage resource={training} above={<TrainingTabs />} />;
}
