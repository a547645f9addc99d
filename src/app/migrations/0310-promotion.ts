import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.records('clipping', {
    projectId: '->projects!',
    outlet: 'sortable!',
    medium: 'text!',
    date: 'text!',
    headline: 'sortable!',
    link: 'text',
    fileId: '->files',
    quote: 'text',
  });
  await schema.index('clipping', ['date', 'id']);

  await schema.records('material', {
    materialType: 'text!',
    title: 'sortable!',
    projectId: '->projects!',
    fileId: '->files',
    link: 'text',
    credit: 'sortable',
    rightsExpireOn: 'text',
    text: 'text',
  });
}
