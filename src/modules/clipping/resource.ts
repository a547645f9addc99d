import { PROJECT_GRANTS } from '@modules/projects';
import { defineResource } from '@platform/domain/resource';

export const clipping = defineResource({
  name: 'clipping',
  area: 'promotion',
  path: '/modules/promotion/clipping',
  fields: {
    projectId: { kind: 'reference', to: 'projects', required: true },
    outlet: { kind: 'text', required: true },
    medium: {
      kind: 'choice',
      options: ['press', 'online', 'radio', 'television', 'social'],
      default: 'press',
    },
    date: { kind: 'date', required: true },
    headline: { kind: 'text', required: true },
    link: { kind: 'url' },
    fileId: { kind: 'file', accept: 'any' },
    quote: { kind: 'longText', max: 600 },
  },
  title: ['headline'],
  columns: ['headline', 'projectId', 'outlet', 'medium', 'date'],
  filters: ['projectId', 'medium', 'date'],
  sort: '-date',
  grants: PROJECT_GRANTS,
});
