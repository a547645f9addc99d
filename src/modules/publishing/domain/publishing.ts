import { EDIT, MANAGE, ME, type Action, type Grant } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';

export const PUBLISH = {
  when: { status: 'draft' },
  doneWhen: { status: 'published' },
} as const satisfies Action;

export const UNPUBLISH = {
  when: { status: ['published', 'scheduled'] },
  doneWhen: { status: 'draft' },
} as const satisfies Action;

export const PUBLIC = { status: ['published', 'closed'] } as const;

interface Options {
  /** The office's actions, besides publishing. */
  office?: readonly string[];
  /** What people do in their own name. A partner writes nothing, so has none of these. */
  personal?: readonly string[];
  /** Whether the setting that opens published content to unapproved accounts covers this. */
  needsApproval?: Grant['needsApproval'];
}

/** The office writes and publishes; everyone else reads only what has been published. */
export const publishedGrants = ({
  office = [],
  personal = [],
  needsApproval = 'unlessOpened',
}: Options = {}): Grant[] => [
  { to: ADMINS, can: MANAGE },
  { to: OFFICE, can: [...EDIT, 'publish', 'unpublish', ...office, ...personal] },
  { to: ['user'], can: ['read', ...personal], where: PUBLIC, needsApproval },
  { to: ['partner'], can: ['read'], where: PUBLIC, needsApproval },
];

/** Whose entry on a published record this is. Entries are written only by that record's actions. */
export const ENTRANT = { kind: 'reference', to: 'users', required: true, readOnly: true } as const;

/** An entry is between one person and the office. */
export const entryGrants = (office: readonly string[] = []): Grant[] => [
  { to: ADMINS, can: ['delete'] },
  { to: OFFICE, can: ['read', ...office] },
  { to: ['user'], can: ['read'], where: { userId: ME } },
];
