import { CATEGORIES } from '@modules/payments';
import { defineResource } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

/** What a movement whose text contains these words is proposed as. */
export const bankRules = defineResource({
  name: 'bank-rules',
  area: 'bills',
  path: '/modules/bills/statements/rules',
  fields: {
    text: { kind: 'text', required: true },
    category: { kind: 'choice', options: CATEGORIES },
    supplierId: { kind: 'reference', to: 'contacts' },
  },
  title: ['text'],
  columns: ['text', 'category', 'supplierId'],
  sort: 'text',
  grants: [{ to: ADMINS, can: ['read', 'create', 'update', 'delete'] }],
});
