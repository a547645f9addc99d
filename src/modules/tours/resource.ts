import { defineResource, MY_PROJECTS, type Row } from '@platform/domain/resource';
import { ADMINS, OFFICE } from '@platform/domain/roles';

const person = { kind: 'reference', to: 'users' } as const;
const OFFICE_VERBS = ['confirm', 'change', 'invoice', 'settle'];

/** Dates of one project that are handled together. Its bookings point at it. */
export const tours = defineResource({
  name: 'tours',
  area: 'projects',
  path: '/projects/tours',
  fields: {
    name: { kind: 'text', required: true },
    projectId: { kind: 'reference', to: 'projects', required: true },
    startDate: { kind: 'date', computed: true },
    endDate: { kind: 'date', computed: true },
    dateCount: { kind: 'integer', computed: true },
    chargeCents: { kind: 'money', computed: true },
    notes: { kind: 'longText' },
  },
  title: ['name'],
  columns: ['name', 'projectId', 'startDate', 'endDate', 'dateCount', 'chargeCents'],
  filters: ['projectId'],
  sort: '-createdAt',
  actions: {
    confirm: {},
    change: {
      input: {
        shiftDays: { kind: 'integer', min: -366, max: 366 },
        startTime: { kind: 'time' },
        producerId: { kind: 'reference', to: 'contacts' },
        feeCents: { kind: 'money' },
        outId: person,
        inId: { ...person, where: { status: 'active' } },
      },
    },
    invoice: {},
    settle: {},
    approve: {},
  },
  downloads: { itinerary: {} },
  grants: [
    { to: ADMINS, can: ['delete', 'approve'] },
    { to: OFFICE, can: ['read', 'create', 'update', ...OFFICE_VERBS] },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { projectId: MY_PROJECTS } },
  ],
});

export type Tour = Row<typeof tours>;
