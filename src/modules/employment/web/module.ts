import { SolutionOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    employment: { list: () => import('./EmploymentListPage'), show: () => import('./EmploymentShowPage') },
  },
  icons: { employment: SolutionOutlined },
} satisfies WebModule;
