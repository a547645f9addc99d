import { ENTRANT, entryGrants, PUBLIC, PUBLISH, publishedGrants, UNPUBLISH } from '@modules/publishing';
import { defineResource } from '@platform/domain/resource';

const TOPICS = ['labour', 'tax', 'safety', 'copyright', 'privacy', 'organisation', 'other'] as const;

export const regulations = defineResource({
  name: 'regulations',
  area: 'network',
  path: '/modules/network/regulations',
  fields: {
    title: { kind: 'text', required: true },
    reference: { kind: 'text' },
    link: { kind: 'url' },
    fileId: { kind: 'file', accept: 'document' },
    topic: { kind: 'choice', options: TOPICS, default: 'other' },
    inForceFrom: { kind: 'date' },
    inForceTo: { kind: 'date', notBefore: 'inForceFrom' },
    internal: { kind: 'boolean' },
    summary: { kind: 'markdown' },
    /** Goes up when a text that someone has acknowledged changes. */
    edition: { kind: 'integer', default: 1, readOnly: true },
    status: { kind: 'choice', options: ['draft', 'published'], default: 'draft', readOnly: true },
    /** The reader's own standing; empty where nothing is asked of them. */
    acknowledgement: { kind: 'choice', options: ['pending', 'done'], computed: true },
  },
  title: ['title'],
  columns: ['title', 'reference', 'topic', 'inForceFrom', 'acknowledgement', 'status'],
  filters: ['topic', 'internal', 'status'],
  sort: 'title',
  views: ['in_force', 'to_acknowledge'],
  actions: {
    publish: PUBLISH,
    acknowledge: { when: { status: 'published', internal: true } },
    unpublish: UNPUBLISH,
  },
  grants: [
    ...publishedGrants({ personal: ['acknowledge'], needsApproval: true }),
    {
      to: ['user', 'partner'],
      can: ['read'],
      where: { ...PUBLIC, internal: false },
      needsApproval: 'unlessOpened',
    },
  ],
});

export const regulationAcknowledgements = defineResource({
  name: 'regulation-acknowledgements',
  area: 'network',
  fields: {
    regulationId: { kind: 'reference', to: 'regulations', required: true, readOnly: true },
    userId: ENTRANT,
    edition: { kind: 'integer', required: true, readOnly: true },
  },
  title: ['userId', 'regulationId'],
  columns: ['userId', 'regulationId', 'edition'],
  sort: 'id',
  grants: entryGrants(),
});

/** A line of `GET /api/regulations/{id}/readers`. */
export interface RegulationReader {
  userId: number;
  name: string;
  acknowledgedAt: string | null;
}
