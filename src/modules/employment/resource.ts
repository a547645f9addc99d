import { ENTRANT, entryGrants, PUBLISH, publishedGrants, UNPUBLISH } from '@modules/publishing';
import { CONTRACT_TYPES } from '@modules/users';
import { defineResource } from '@platform/domain/resource';

const MESSAGE = { kind: 'longText', max: 2_000 } as const;

export const employment = defineResource({
  name: 'employment',
  area: 'network',
  path: '/modules/network/employment',
  fields: {
    role: { kind: 'text', required: true },
    projectId: { kind: 'reference', to: 'projects' },
    startDate: { kind: 'date', required: true },
    endDate: { kind: 'date', notBefore: 'startDate' },
    place: { kind: 'text' },
    payCents: { kind: 'money' },
    closingDate: { kind: 'date', required: true },
    contractType: { kind: 'choice', options: CONTRACT_TYPES, default: 'artistic' },
    description: { kind: 'markdown' },
    status: { kind: 'choice', options: ['draft', 'published', 'closed'], default: 'draft', readOnly: true },
    applicants: { kind: 'integer', computed: true },
    applied: { kind: 'boolean', computed: true },
    open: { kind: 'boolean', computed: true },
  },
  title: ['role', 'projectId'],
  columns: ['role', 'projectId', 'startDate', 'place', 'payCents', 'closingDate', 'applicants', 'status'],
  filters: ['status', 'projectId', 'closingDate'],
  sort: '-closingDate',
  views: ['open', 'mine'],
  actions: {
    publish: PUBLISH,
    apply: { input: { message: MESSAGE }, when: { status: 'published' } },
    withdraw: { when: { status: 'published' } },
    close: { when: { status: 'published' }, doneWhen: { status: 'closed' } },
    reopen: { when: { status: 'closed' } },
    unpublish: UNPUBLISH,
  },
  grants: publishedGrants({ office: ['close', 'reopen'], personal: ['apply', 'withdraw'] }),
});

export const employmentApplications = defineResource({
  name: 'employment-applications',
  area: 'network',
  fields: {
    employmentId: { kind: 'reference', to: 'employment', required: true, readOnly: true },
    userId: ENTRANT,
    message: MESSAGE,
    /** The profile's on the day of applying: a later upload does not change what was sent. */
    curriculumId: { kind: 'file', accept: 'any', readOnly: true },
    status: {
      kind: 'choice',
      options: ['pending', 'accepted', 'rejected'],
      default: 'pending',
      readOnly: true,
    },
    contractId: { kind: 'reference', to: 'contracts', readOnly: true },
  },
  title: ['userId', 'employmentId'],
  columns: ['userId', 'employmentId', 'status'],
  sort: 'id',
  actions: {
    accept: { when: { status: ['pending', 'rejected'] }, doneWhen: { status: 'accepted' } },
    reject: { when: { status: 'pending' }, doneWhen: { status: 'rejected' } },
  },
  grants: entryGrants(['accept', 'reject']),
});
