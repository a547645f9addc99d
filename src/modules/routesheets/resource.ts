import { snapshot } from '@platform/domain/fields';
import { defineResource, ME, MY_PROJECTS } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';

/** One version that the crew was told about. */
export interface Release {
  revision: number;
  at: string;
  /** The fields that differ from the version before. */
  changed: string[];
}

/** A sheet is passed around, so it has no field for a fee or an ID number. */
const fields = {
  bookingId: { kind: 'reference', to: 'bookings' },
  title: { kind: 'text' },
  date: { kind: 'date' },
  venueId: { kind: 'reference', to: 'contacts' },
  address: { kind: 'text', max: 500 },
  stops: {
    kind: 'rows',
    fields: {
      time: { kind: 'time', required: true },
      activity: { kind: 'text', required: true },
      place: { kind: 'text' },
      day: { kind: 'date' },
    },
  },
  crew: {
    kind: 'rows',
    uniqueBy: 'userId',
    fields: {
      userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
      duty: { kind: 'text' },
      phone: { kind: 'phone' },
    },
  },
  vehicles: { kind: 'longText', max: 600 },
  hotel: { kind: 'longText', max: 600 },
  phones: { kind: 'longText', max: 600 },
  emergencyNotes: { kind: 'longText', max: 600 },
  notes: { kind: 'longText', max: 1_200 },
  status: { kind: 'choice', options: ['draft', 'published'], default: 'draft', readOnly: true },
  revision: { kind: 'integer', readOnly: true },
  releases: snapshot<Release[]>(),
  /** The accounts that have confirmed the present version. */
  confirmedBy: { ...snapshot<number[]>(), computed: true },
  /** Those that have yet to, and can. */
  awaited: { ...snapshot<number[]>(), computed: true },
  confirmations: { kind: 'text', computed: true },
} as const;

/** A grant that names its fields leaves out the history, which would show a member the drafts. */
const WITHOUT_HISTORY = Object.keys(fields);

export const routesheets = defineResource({
  name: 'routesheets',
  area: 'production',
  path: '/modules/production/routesheets',
  fields,
  title: ['title', 'date'],
  columns: ['date', 'title', 'venueId', 'revision', 'confirmations', 'status'],
  filters: ['status', 'bookingId', 'date'],
  sort: '-date',
  views: ['toConfirm', 'unconfirmed', 'unpublished'],
  actions: {
    publish: { when: { status: 'draft' }, doneWhen: { status: 'published' } },
    confirm: { when: { status: 'published' } },
    withdraw: { when: { status: 'published' }, doneWhen: { status: 'draft' } },
  },
  downloads: { pdf: {}, calendar: {} },
  grants: [
    { to: ADMINS, can: ['delete'] },
    { to: OFFICE, can: ['read', 'create', 'update', 'publish', 'withdraw'] },
    { to: ['partner'], can: ['read'] },
    {
      to: ['user'],
      can: ['read'],
      where: { status: 'published', 'crew.userId': ME },
      fields: WITHOUT_HISTORY,
    },
    {
      to: ['user'],
      can: ['read'],
      where: { status: 'published', 'bookingId.projectId': MY_PROJECTS },
      fields: WITHOUT_HISTORY,
    },
    { to: [...OFFICE, 'user'], can: ['confirm'], where: { 'crew.userId': ME } },
  ],
});
