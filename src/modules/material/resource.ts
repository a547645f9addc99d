import { PROJECT_GRANTS } from '@modules/projects';
import { defineResource } from '@platform/domain/resource';

const TYPES = ['photo', 'poster', 'logo', 'biography', 'video_link', 'rider', 'stage_plot'] as const;

export const material = defineResource({
  name: 'material',
  area: 'promotion',
  path: '/modules/promotion/material',
  fields: {
    materialType: { kind: 'choice', options: TYPES, required: true },
    title: { kind: 'text', required: true },
    projectId: { kind: 'reference', to: 'projects', required: true },
    fileId: { kind: 'file', accept: 'any' },
    link: { kind: 'url' },
    credit: { kind: 'text' },
    rightsExpireOn: { kind: 'date' },
    text: { kind: 'longText' },
    hasPreview: { kind: 'boolean', computed: true },
    expired: { kind: 'boolean', computed: true },
  },
  title: ['title'],
  columns: ['title', 'materialType', 'projectId', 'credit', 'rightsExpireOn'],
  filters: ['materialType', 'projectId'],
  sort: '-createdAt',
  views: ['expiring'],
  grants: PROJECT_GRANTS,
});
