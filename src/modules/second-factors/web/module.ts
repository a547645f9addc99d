import { users } from '@modules/users';
import { addTo, type WebModule } from '@platform/web/module';
import { SECOND_FACTOR } from '@platform/web/navigation';

export default {
  guestRoutes: [
    {
      name: 'second-factor',
      path: SECOND_FACTOR,
      admits: 'unsecured',
      load: () => import('./SecondFactorPage'),
    },
  ],
  additions: [addTo(users, 'panels', () => import('./AccountFactors'))],
} satisfies WebModule;
