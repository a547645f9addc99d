import { defineSettings } from '@platform/domain/resource';

/** What people accept when they register. */
export const terms = defineSettings({ name: 'terms', fields: { text: { kind: 'markdown' } } });
