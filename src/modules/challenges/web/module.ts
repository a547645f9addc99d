import { TrophyOutlined } from '@ant-design/icons';
import type { WebModule } from '@platform/web/module';
import { challenges } from '../resource';

export default {
  pages: {
    challenges: { list: () => import('./ChallengeListPage'), show: () => import('./ChallengeShowPage') },
  },
  userMenu: [
    {
      text: 'challenges.views.mine',
      path: `${challenges.path}?view=mine`,
      allowed: (ability) => ability.can('join', challenges.name),
    },
  ],
  icons: { challenges: TrophyOutlined },
} satisfies WebModule;
