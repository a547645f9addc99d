import {
  AlertOutlined,
  HeartOutlined,
  ReadOutlined,
  SafetyCertificateOutlined,
  SkinOutlined,
} from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { training } from '../resources/training';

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
  icons: {
    academy: ReadOutlined,
    'health-monitoring': HeartOutlined,
    ppe: SkinOutlined,
    'risk-analysis': AlertOutlined,
    training: SafetyCertificateOutlined,
  },
  tones: {
    grey: ['trivial'],
    primary: ['fit', 'tolerable'],
    orange: ['fit_with_restrictions', 'moderate'],
    red: ['unfit', 'temporarily_unfit', 'important', 'intolerable'],
  },
} satisfies WebModule;
