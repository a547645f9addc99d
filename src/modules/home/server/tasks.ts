import type { Day } from '@platform/domain/dates';
import type { Figure } from '../domain/homepage';
import { UNDELIVERED_PATH } from '@platform/domain/logs';
import { contracts } from '@modules/contracts/resource';
import { invoices } from '@modules/invoices/resource';
import { payrolls } from '@modules/payrolls/resource';
import { settlements } from '@modules/settlements/resource';
import { regulations } from '@modules/regulations/resource';
import { routesheets } from '@modules/routesheets/resource';
import { trips } from '@modules/trips/resource';
import { bookings } from '@modules/bookings/resource';
import { healthMonitoring } from '@modules/safety/resources/health-monitoring';
import { ppe } from '@modules/safety/resources/ppe';
import { riskAnalysis } from '@modules/safety/resources/risk-analysis';
import { training } from '@modules/safety/resources/training';
import { users } from '@modules/users/resource';
import { ADMINS, isGranted, OFFICE, type Role } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { countUndelivered } from '@platform/server/mail/undelivered';
import { readFigure, type FigureQuery } from './figures';

interface Task extends FigureQuery {
  to: readonly Role[];
  /** It is about the reader's own papers, in a list where the office sees everyone's. */
  isOwn?: boolean;
}

/** The most pressing first. `to` is whom it concerns; what they may count is still the list's to decide. */
const tasksOn = (day: Day): Task[] => [
  { name: 'unregistered', to: OFFICE, resource: contracts, filters: { view: 'unregistered' } },
  { name: 'overdue', to: OFFICE, resource: invoices, filters: { view: 'overdue' }, sums: 'outstandingCents' },
  { name: 'requests', to: OFFICE, resource: bookings, filters: { status: 'requested' } },
  { name: 'accounts', to: ADMINS, resource: users, filters: { status: 'pending' } },
  { name: 'unpublished', to: OFFICE, resource: routesheets, filters: { view: 'unpublished' } },
  { name: 'unconfirmed', to: OFFICE, resource: routesheets, filters: { view: 'unconfirmed' } },
  {
    name: 'unissued',
    to: ADMINS,
    resource: invoices,
    filters: { status: 'draft', serviceDate_lte: day },
    sums: 'totalCents',
  },
  { name: 'trips', to: ADMINS, resource: trips, filters: { status: 'submitted' }, sums: 'totalCents' },
  { name: 'lateTrips', to: OFFICE, resource: trips, filters: { view: 'leftOut' }, sums: 'totalCents' },
  { name: 'unsettled', to: OFFICE, resource: bookings, filters: { view: 'unsettled' }, sums: 'chargeCents' },
  { name: 'settlements', to: ADMINS, resource: settlements, filters: { status: 'draft' } },
  { name: 'unpaid', to: ADMINS, resource: payrolls, filters: { status: 'approved' }, sums: 'netCents' },
  { name: 'toConfirm', to: [...OFFICE, 'user'], resource: routesheets, filters: { view: 'toConfirm' } },
  { name: 'trainingExpiring', to: [...OFFICE, 'user'], resource: training, filters: { view: 'expiring' } },
  { name: 'ppeExpiring', to: OFFICE, resource: ppe, filters: { view: 'expiring' } },
  { name: 'analysesDue', to: OFFICE, resource: riskAnalysis, filters: { view: 'due' } },
  { name: 'healthDue', to: ADMINS, resource: healthMonitoring, filters: { view: 'due' } },
  {
    name: 'healthOffered',
    to: [...ADMINS, 'user'],
    isOwn: true,
    resource: healthMonitoring,
    filters: { status: 'pending' },
  },
  {
    name: 'ppeToSign',
    to: [...OFFICE, 'user'],
    isOwn: true,
    resource: ppe,
    filters: { view: 'unacknowledged' },
  },
  {
    name: 'trainingToSign',
    to: [...OFFICE, 'user'],
    isOwn: true,
    resource: training,
    filters: { view: 'unacknowledged' },
  },
  { name: 'regulations', to: ['user'], resource: regulations, filters: { view: 'to_acknowledge' } },
];

export async function readTasks(ctx: Context, day: Day): Promise<Figure[]> {
  const { id, role, ability } = ctx.actor;
  const narrowed = (task: Task): Task =>
    task.isOwn && isGranted(role) ? { ...task, filters: { ...task.filters, userId: String(id) } } : task;
  const tasks = tasksOn(day).filter(
    ({ to, resource }) => to.includes(role) && ability.can('read', resource.name),
  );
  const figures = await Promise.all(tasks.map((task) => readFigure(ctx, narrowed(task))));
  if (isGranted(role))
    figures.unshift({ name: 'undelivered', count: await countUndelivered(ctx), path: UNDELIVERED_PATH });
  return figures.filter(({ count }) => count);
}
