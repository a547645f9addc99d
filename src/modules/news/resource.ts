import { PUBLISH, publishedGrants, UNPUBLISH } from '@modules/publishing';
import { defineResource } from '@platform/domain/resource';

export const news = defineResource({
  name: 'news',
  area: 'network',
  path: '/modules/network/news',
  fields: {
    title: { kind: 'text', required: true },
    body: { kind: 'markdown', required: true },
    pictureId: { kind: 'file', accept: 'image' },
    publishDate: { kind: 'date' },
    pinned: { kind: 'boolean' },
    status: {
      kind: 'choice',
      options: ['draft', 'scheduled', 'published'],
      default: 'draft',
      readOnly: true,
    },
  },
  title: ['title'],
  columns: ['title', 'publishDate', 'pinned', 'status'],
  filters: ['status', 'publishDate'],
  sort: '-publishDate',
  actions: {
    publish: { ...PUBLISH, doneWhen: { status: ['scheduled', 'published'] } },
    unpublish: UNPUBLISH,
  },
  grants: publishedGrants(),
});
