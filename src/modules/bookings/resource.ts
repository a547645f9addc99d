import { CONTRACT_TYPES } from '@modules/users';
import { snapshot, type Values } from '@platform/domain/fields';
import { defineResource, MANAGE, ME, MY_PROJECTS, type Row } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';

/** A record that still points at a cancelled booking. */
export interface RemainingRecord {
  resource: string;
  id: number;
  label: string;
  status: string | null;
}

/** What a member fills in. The line-up comes from the project, and the office matches the venue. */
const REQUEST_FIELDS = [
  'date',
  'startTime',
  'projectId',
  'place',
  'producerId',
  'producerName',
  'chargeCents',
  'notes',
];

/** For someone who is only on the route sheet, such as a driver. */
const CREW_FIELDS = [
  'date',
  'startTime',
  'projectId',
  'venueId',
  'place',
  'status',
  'cancelReason',
  'remaining',
];

const person = { kind: 'reference', to: 'users', required: true } as const;

const fields = {
  date: { kind: 'date', required: true },
  startTime: { kind: 'time' },
  projectId: { kind: 'reference', to: 'projects', required: true },
  venueId: { kind: 'reference', to: 'contacts' },
  place: { kind: 'text' },
  producerId: { kind: 'reference', to: 'contacts' },
  producerName: { kind: 'text' },
  chargeCents: { kind: 'money' },
  status: {
    kind: 'choice',
    options: ['requested', 'confirmed', 'done', 'cancelled'],
    default: 'requested',
    readOnly: true,
  },
  lineup: {
    kind: 'rows',
    uniqueBy: 'userId',
    fields: {
      userId: { kind: 'reference', to: 'users', required: true, where: { status: 'active' } },
      jobCategory: { kind: 'text' },
      contractType: { kind: 'choice', options: CONTRACT_TYPES, default: 'artistic' },
      share: { kind: 'decimal', default: 1, max: 1_000 },
    },
  },
  tourId: { kind: 'reference', to: 'tours', where: { projectId: '$projectId' } },
  travelDaysBefore: { kind: 'integer', max: 7 },
  travelDaysAfter: { kind: 'integer', max: 7 },
  notes: { kind: 'longText' },
  quoteId: { kind: 'reference', to: 'quotes', readOnly: true },
  requestedById: { kind: 'reference', to: 'users', readOnly: true },
  cancelReason: { kind: 'text', readOnly: true },
  /** What the producer still owes for a cancelled job, before tax. */
  dueCents: { kind: 'money', readOnly: true },
  remaining: { ...snapshot<RemainingRecord[]>(), computed: true },
} as const;

/** A grant that names its fields leaves out the history, which holds the office's erased notes and earlier charges. */
const WITHOUT_HISTORY = Object.keys(fields);

export const bookings = defineResource({
  name: 'bookings',
  area: 'projects',
  path: '/projects/bookings',
  fields,
  title: ['projectId', 'date', 'venueId'],
  columns: ['date', 'projectId', 'venueId', 'producerId', 'chargeCents', 'status'],
  filters: ['status', 'projectId', 'producerId', 'venueId', 'date'],
  totals: ['chargeCents'],
  uncounted: ['cancelled'],
  sort: '-date',
  large: true,
  views: ['upcoming', 'mine', 'unsettled'],
  editableWhile: { status: ['requested', 'confirmed', 'done'] },
  actions: {
    confirm: {
      input: {
        producerId: { kind: 'reference', to: 'contacts' },
        venueId: { kind: 'reference', to: 'contacts' },
        chargeCents: { kind: 'money' },
      },
      when: { status: 'requested' },
      doneWhen: { status: ['confirmed', 'done'] },
    },
    substitute: {
      input: { outId: person, inId: { ...person, where: { status: 'active' } } },
      when: { status: ['requested', 'confirmed', 'done'] },
    },
    redraft: { when: { status: ['confirmed', 'done'] } },
    complete: { when: { status: 'confirmed' }, doneWhen: { status: 'done' } },
    'join-tour': {
      input: { tourId: { ...fields.tourId, required: true } },
      when: { status: ['requested', 'confirmed', 'done'] },
    },
    'correct-excess': { when: { status: ['confirmed', 'done', 'cancelled'] } },
    decline: { input: { cancelReason: { kind: 'text', required: true } }, when: { status: 'requested' } },
    withdraw: { when: { status: 'requested' } },
    cancel: {
      input: { cancelReason: { kind: 'text' }, dueCents: { kind: 'money' } },
      when: { status: ['requested', 'confirmed'] },
      doneWhen: { status: 'cancelled' },
    },
    'set-due': { input: { dueCents: { kind: 'money', required: true } }, when: { status: 'cancelled' } },
  },
  downloads: { agreement: { when: { status: ['confirmed', 'done'] } } },
  grants: [
    { to: ADMINS, can: [...MANAGE, 'cancel', 'set-due', 'correct-excess'] },
    { to: OFFICE, can: ['substitute', 'join-tour', 'decline'] },
    { to: OFFICE, can: ['read', 'create', 'update', 'import', 'confirm', 'redraft', 'complete'] },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { projectId: MY_PROJECTS }, fields: WITHOUT_HISTORY },
    { to: ['user'], can: ['read'], where: { 'lineup.userId': ME }, fields: WITHOUT_HISTORY },
    { to: ['user'], can: ['read'], where: { 'routesheets.crew.userId': ME }, fields: CREW_FIELDS },
    { to: ['user'], can: ['create'], where: { projectId: MY_PROJECTS }, fields: REQUEST_FIELDS },
    {
      to: ['user'],
      can: ['update', 'withdraw'],
      where: { requestedById: ME, projectId: MY_PROJECTS, status: 'requested' },
      fields: REQUEST_FIELDS,
    },
  ],
});

export type Booking = Row<typeof bookings>;
export type BookingValues = Values<typeof fields>;
