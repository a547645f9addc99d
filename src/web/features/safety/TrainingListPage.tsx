import type { ReactNode } from 'react';
import { training } from '@domain/resources/security/training';
import ListPage from '@web/crud/list/ListPage';
import { TrainingTabs } from './TrainingTabs';

export default function TrainingListPage(): ReactNode {
  return <ListPage resource={training} above={<TrainingTabs />} />;
}
