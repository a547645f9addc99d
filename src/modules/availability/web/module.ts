import type { WebModule } from '@platform/web/module';
import { absences } from '../resource';

export default {
  pages: { absences: { list: () => import('@platform/web/crud/list/TabbedListPage') } },
  hiddenInMenu: [absences.name],

  userMenu: [
    { text: 'absences.title', path: absences.path, allowed: (ability) => ability.can('list', absences.name) },
  ],
} satisfies WebModule;
