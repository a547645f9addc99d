import { challenges } from '@domain/resources/network/challenges';
import type { WebFeature } from '@web/feature';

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
} satisfies WebFeature;
