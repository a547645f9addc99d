import { challenges } from '../resource';
import type { WebModule } from '@platform/web/module';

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
} satisfies WebModule;
