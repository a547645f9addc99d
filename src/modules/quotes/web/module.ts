import { SolutionOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';

export default {
  pages: {
    quotes: {
      list: () => import('./QuoteListPage'),
      show: () => import('./QuoteShowPage'),
      create: () => import('./QuoteCreatePage'),
    },
  },
  icons: { quotes: SolutionOutlined },
  tones: { red: ['declined'] },
} satisfies WebModule;
