import { defineResource, EDIT, MANAGE } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';
import { TOPICS } from '../domain/requirements';

export const OPTION_FIELDS = { a: 'optionA', b: 'optionB', c: 'optionC', d: 'optionD' } as const;
export const ANSWERS = ['a', 'b', 'c', 'd'] as const;
export type Answer = (typeof ANSWERS)[number];

const answer = { kind: 'choice', options: ANSWERS, required: true } as const;

export const academy = defineResource({
  name: 'academy',
  area: 'security',
  path: '/modules/security/academy',
  fields: {
    title: { kind: 'text', required: true },
    topic: { kind: 'choice', options: TOPICS, required: true },
    hours: { kind: 'decimal', default: 1, max: 1_000 },
    passMark: { kind: 'percent', default: 75, min: 1 },
    validMonths: { kind: 'integer', min: 1, max: 120 },
    summary: { kind: 'longText', max: 1_000 },
    status: { kind: 'choice', options: ['draft', 'published'], default: 'draft', readOnly: true },
    lessons: {
      kind: 'rows',
      fields: { title: { kind: 'text', required: true }, body: { kind: 'markdown', required: true } },
    },
    // The key lives only in child rows: history, search, sorting and filters never look into their values.
    questions: {
      kind: 'rows',
      fields: {
        question: { kind: 'longText', required: true, max: 500 },
        optionA: { kind: 'text', required: true },
        optionB: { kind: 'text', required: true },
        optionC: { kind: 'text' },
        optionD: { kind: 'text' },
        answer,
      },
    },
  },
  title: ['title'],
  columns: ['title', 'topic', 'hours', 'validMonths', 'status'],
  filters: ['topic'],
  sort: 'title',
  actions: {
    publish: { when: { status: 'draft' }, doneWhen: { status: 'published' } },
    unpublish: { when: { status: 'published' }, doneWhen: { status: 'draft' } },
    complete: {
      input: { answers: { kind: 'rows', required: true, fields: { answer } } },
      when: { status: 'published' },
    },
  },
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: OFFICE, can: [...EDIT, 'publish', 'unpublish', 'complete'] },
    { to: ['partner'], can: ['read'], where: { status: 'published' }, needsApproval: 'unlessOpened' },
    {
      to: ['user'],
      can: ['read', 'complete'],
      where: { status: 'published' },
      needsApproval: 'unlessOpened',
    },
  ],
});
