import type { WebModule } from '@platform/web/module';
import { taxForms } from '../resource';

export default {
  pages: { [taxForms.name]: { list: () => import('@platform/web/crud/list/TabbedListPage') } },
  tabs: {
    payrolls: [
      {
        text: 'tax-forms.title',
        path: taxForms.path,
        allowed: (ability) => ability.can('list', taxForms.name),
      },
    ],
  },
  hiddenInMenu: [taxForms.name],
  tones: { grey: ['replaced'] },
  rareFields: {
    [taxForms.name]: [
      'ascendants',
      'spouseMaintenanceCents',
      'childMaintenanceCents',
      'movedForWork',
      'housingLoan',
      'ceutaMelilla',
    ],
  },
} satisfies WebModule;
