import { ENTRANT, entryGrants, PUBLISH, publishedGrants, UNPUBLISH } from '@modules/publishing';
import { defineResource } from '@platform/domain/resource';

const SUBMISSION = {
  submission: { kind: 'longText' },
  link: { kind: 'url' },
  fileId: { kind: 'file', accept: 'any' },
} as const;

export const challenges = defineResource({
  name: 'challenges',
  area: 'network',
  path: '/modules/network/challenges',
  fields: {
    title: { kind: 'text', required: true },
    reward: { kind: 'text' },
    deadline: { kind: 'date', required: true },
    brief: { kind: 'markdown' },
    outcome: { kind: 'longText', readOnly: true },
    status: { kind: 'choice', options: ['draft', 'published', 'closed'], default: 'draft', readOnly: true },
    participants: { kind: 'integer', computed: true },
    joined: { kind: 'boolean', computed: true },
    open: { kind: 'boolean', computed: true },
  },
  title: ['title'],
  columns: ['title', 'reward', 'deadline', 'participants', 'status'],
  filters: ['status', 'deadline'],
  sort: '-deadline',
  views: ['open', 'mine'],
  actions: {
    publish: PUBLISH,
    join: { when: { status: 'published' } },
    submit: { input: SUBMISSION, when: { status: 'published' } },
    leave: { when: { status: 'published' } },
    close: { input: { outcome: { kind: 'longText', required: true } }, when: { status: 'published' } },
    reopen: { when: { status: 'closed' } },
    unpublish: UNPUBLISH,
  },
  grants: publishedGrants({ office: ['close', 'reopen'], personal: ['join', 'submit', 'leave'] }),
});

export const challengeEntries = defineResource({
  name: 'challenge-entries',
  area: 'network',
  fields: {
    challengeId: { kind: 'reference', to: 'challenges', required: true, readOnly: true },
    userId: ENTRANT,
    status: { kind: 'choice', options: ['pending', 'sent'], default: 'pending', readOnly: true },
    submittedAt: { kind: 'timestamp', readOnly: true },
    ...SUBMISSION,
  },
  title: ['userId', 'challengeId'],
  columns: ['userId', 'challengeId', 'status'],
  sort: 'id',
  grants: entryGrants(),
});
