import { defineResource, EDIT, MANAGE, ME, MY_PROJECTS } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';
import { REQUIRED_EQUIPMENT, REQUIRED_TOPICS } from '../domain/requirements';
import { CONSEQUENCES, PROBABILITIES, RISK_LEVELS } from '../domain/risk-levels';

const level = { kind: 'choice', options: RISK_LEVELS, readOnly: true } as const;

export const riskAnalysis = defineResource({
  name: 'risk-analysis',
  area: 'security',
  path: '/modules/security/risk-analysis',
  fields: {
    title: { kind: 'text', required: true },
    job: { kind: 'text' },
    bookingId: { kind: 'reference', to: 'bookings' },
    date: { kind: 'date', required: true, startsToday: true },
    reviewOn: { kind: 'date', notBefore: 'date' },
    assessor: { kind: 'text' },
    level,
    hazards: {
      kind: 'rows',
      required: true,
      fields: {
        hazard: { kind: 'text', required: true },
        probability: { kind: 'choice', options: PROBABILITIES, required: true },
        consequence: { kind: 'choice', options: CONSEQUENCES, required: true },
        level,
        measures: { kind: 'longText', max: 2_000 },
        ownerId: { kind: 'reference', to: 'users', where: { status: 'active' } },
        deadline: { kind: 'date' },
        doneOn: { kind: 'date' },
      },
    },
    requiredTraining: {
      kind: 'rows',
      uniqueBy: 'topic',
      fields: { topic: { kind: 'choice', options: REQUIRED_TOPICS, required: true } },
    },
    requiredEquipment: {
      kind: 'rows',
      uniqueBy: 'equipment',
      fields: { equipment: { kind: 'choice', options: REQUIRED_EQUIPMENT, required: true } },
    },
  },
  title: ['title'],
  columns: ['title', 'job', 'bookingId', 'date', 'reviewOn', 'level'],
  filters: ['level', 'bookingId', 'date'],
  sort: '-date',
  views: ['due'],
  downloads: { pdf: {} },
  grants: [
    { to: ADMINS, can: MANAGE },
    { to: ['editor'], can: EDIT },
    { to: ['partner'], can: ['read'] },
    { to: ['user'], can: ['read'], where: { bookingId: null }, needsApproval: true },
    { to: ['user'], can: ['read'], where: { 'bookingId.projectId': MY_PROJECTS } },
    { to: ['user'], can: ['read'], where: { 'bookingId.lineup.userId': ME } },
  ],
});
