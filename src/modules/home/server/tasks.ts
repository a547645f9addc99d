import { bookings } from '@modules/bookings';
import { contracts } from '@modules/contracts';
import { invoices } from '@modules/invoices';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { registrations } from '@modules/registrations';
import { regulations } from '@modules/regulations';
import { routesheets } from '@modules/routesheets';
import { healthMonitoring, ppe, riskAnalysis, training } from '@modules/safety';
import { settlements } from '@modules/settlements';
import { trips } from '@modules/trips';
import { users } from '@modules/users';
import { taxForms } from '@modules/withholding';
import type { Day } from '@platform/domain/dates';
import { UNDELIVERED_PATH } from '@platform/domain/logs';
import { ADMINS, isGranted, OFFICE, type Role } from '@platform/domain/roles';
import type { Task } from '@platform/domain/task';
import type { Context } from '@platform/server/context';
import { emit } from '@platform/server/events';
import { countUndelivered } from '@platform/server/mail/undelivered';
import { tasksAsked } from '@platform/server/tasks';
import { readFigure, type FigureQuery } from './figures';

interface TaskQuery extends FigureQuery {
  to: readonly Role[];
  /** It is about the reader's own papers, in a list where the office sees everyone's. */
  isOwn?: boolean;
}

/** The most pressing first. `to` is whom it concerns; what they may count is still the list's to decide. */
const tasksOn = (day: Day): TaskQuery[] => [
  { name: 'unregistered', to: OFFICE, resource: contracts, filters: { view: 'unregistered' } },
  {
    name: 'deregistrations',
    to: OFFICE,
    resource: registrations,
    filters: { view: 'due', kind: ['deregister', 'annul'] },
  },
  { name: 'overdue', to: OFFICE, resource: invoices, filters: { view: 'overdue' }, sums: 'outstandingCents' },
  {
    name: 'toRemind',
    to: OFFICE,
    resource: invoices,
    filters: { view: 'to_remind' },
    sums: 'outstandingCents',
  },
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
  { name: 'taxForms', to: ADMINS, resource: taxForms, filters: { status: 'submitted' } },
  { name: 'purchases', to: ADMINS, resource: purchases, filters: { status: 'draft' }, sums: 'totalCents' },
  { name: 'bills', to: ADMINS, resource: purchases, filters: { view: 'overdue' }, sums: 'outstandingCents' },
  { name: 'freelancers', to: OFFICE, resource: settlements, filters: { view: 'awaiting_invoice' } },
  { name: 'toSign', to: [...OFFICE, 'user'], resource: contracts, filters: { view: 'toSign' } },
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

export async function readTasks(ctx: Context, day: Day): Promise<Task[]> {
  const { id, role, ability } = ctx.actor;
  const narrowed = (task: TaskQuery): TaskQuery =>
    task.isOwn && isGranted(role) ? { ...task, filters: { ...task.filters, userId: String(id) } } : task;
  const tasks = tasksOn(day).filter(
    ({ to, resource }) => to.includes(role) && ability.can('read', resource.name),
  );
  const figures = await Promise.all(tasks.map((task) => readFigure(ctx, narrowed(task))));
  if (isGranted(role))
    figures.unshift({ name: 'undelivered', count: await countUndelivered(ctx), path: UNDELIVERED_PATH });
  return [...figures.filter(({ count }) => count), ...(await emit(ctx, tasksAsked, day)).flat()];
}
