import { training } from '../resources/training';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    academy: { list: () => import('./AcademyListPage'), show: () => import('./CoursePage') },
    'health-monitoring': { show: () => import('./CheckUpPage') },
    'risk-analysis': {
      create: () => import('./AnalysisCreatePage'),
      edit: () => import('./AnalysisEditPage'),
      show: () => import('./AnalysisShowPage'),
    },
    training: { list: () => import('./TrainingListPage') },
  },
  routes: [
    {
      name: 'training-grid',
      path: `${training.path}/grid`,
      allowed: (ability) => ability.can('list', training.name),
      load: () => import('./TrainingGridPage'),
    },
  ],
} satisfies WebModule;
