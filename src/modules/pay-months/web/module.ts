import { mayReadBooks } from '@modules/ledger';
import type { WebModule } from '@platform/web/module';
import { MONTHS_PATH, OWN_PAY_PATH } from '../domain/pay-month';

export default {
  routes: [
    { name: 'pay-months', path: MONTHS_PATH, allowed: mayReadBooks, load: () => import('./MonthPage') },
    { name: 'own-pay', path: OWN_PAY_PATH, load: () => import('./PayYearPage') },
  ],
  tabs: { payrolls: [{ text: 'pay-months.title', path: MONTHS_PATH, allowed: mayReadBooks }] },
  userMenu: [{ text: 'pay-months.ownYear', path: OWN_PAY_PATH }],
} satisfies WebModule;
