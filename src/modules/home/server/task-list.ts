import { bankMovements, bankStatements } from '@modules/banking';
import { bookings } from '@modules/bookings';
import { contracts } from '@modules/contracts';
import { invoices } from '@modules/invoices';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { DESK_PATH, registrations } from '@modules/registrations';
import { regulations } from '@modules/regulations';
import { routesheets } from '@modules/routesheets';
import { healthMonitoring, ppe, riskAnalysis, training } from '@modules/safety';
import { settlements } from '@modules/settlements';
import { transfers } from '@modules/transfers';
import { trips } from '@modules/trips';
import { users } from '@modules/users';
import { taxForms } from '@modules/withholding';
import type { Day } from '@platform/domain/dates';
import type { Resource } from '@platform/domain/resource';
import { ADMINS, OFFICE, type Role } from '@platform/domain/roles';
import type { Urgency } from '@platform/domain/task';
import type { FigureQuery, Filters } from './figures';

export interface TaskQuery extends FigureQuery {
  /** Whom it concerns. What they may count is still the list's to decide. */
  to: readonly Role[];
  /** The date field that is its deadline. */
  dueBy?: string;
  /** A screen made for this work, which is better than the list. */
  workPath?: string;
  /** It is about the reader's own papers, in a list where the office sees everyone's. */
  isOwn?: boolean;
}

const WORKERS = [...OFFICE, 'user'] as const;
const OFFICE_AND_ADVISER = [...OFFICE, 'partner'] as const;

const task = (
  name: string,
  to: readonly Role[],
  resource: Resource,
  filters: Filters,
  more?: Partial<TaskQuery>,
): TaskQuery => ({ name, to, resource, filters, ...more });

const TOTAL = { sums: 'totalCents' };
const OWED = { sums: 'outstandingCents' };
const BY_DATE = { dueBy: 'date' };
const OWN = { isOwn: true };

/** The tasks that are a filter of a list, by their urgency while no deadline is near. Each list's first matter most. */
export const listTasksOn = (day: Day): Record<Urgency, TaskQuery[]> => ({
  now: [
    task(
      'unregistered',
      OFFICE_AND_ADVISER,
      contracts,
      { view: 'unregistered' },
      { dueBy: 'startDate', workPath: DESK_PATH },
    ),
  ],
  soon: [
    task(
      'deregistrations',
      OFFICE_AND_ADVISER,
      registrations,
      { view: 'due', kind: ['deregister', 'annul'] },
      { dueBy: 'dueOn', workPath: DESK_PATH },
    ),
    task('toSign', WORKERS, contracts, { view: 'toSign' }, { dueBy: 'startDate' }),
    task('toConfirm', WORKERS, routesheets, { view: 'toConfirm' }, BY_DATE),
    task('requests', OFFICE, bookings, { status: 'requested' }, BY_DATE),
    task('unpublished', OFFICE, routesheets, { view: 'unpublished' }, BY_DATE),
    task('unpaid', ADMINS, payrolls, { status: 'approved' }, { sums: 'netCents' }),
    task('transfers', ADMINS, transfers, { status: 'pending', executionDate_lte: day }),
    task('bills', ADMINS, purchases, { view: 'overdue' }, OWED),
    task('unissued', ADMINS, invoices, { status: 'draft', serviceDate_lte: day }, TOTAL),
    task('toRemind', OFFICE, invoices, { view: 'to_remind' }, OWED),
    task('trips', ADMINS, trips, { status: 'submitted' }, TOTAL),
    task('settlements', ADMINS, settlements, { status: 'draft' }),
    task('accounts', ADMINS, users, { status: 'pending' }, { workPath: '/admin/approvals' }),
  ],
  later: [
    task('unconfirmed', OFFICE, routesheets, { view: 'unconfirmed' }, BY_DATE),
    task('overdue', OFFICE, invoices, { view: 'overdue' }, OWED),
    task('unsettled', OFFICE, bookings, { view: 'unsettled' }, { sums: 'chargeCents' }),
    task('lateTrips', OFFICE, trips, { view: 'leftOut' }, TOTAL),
    task(
      'movements',
      ADMINS,
      bankMovements,
      { status: ['pending', 'outgoing'] },
      { workPath: bankStatements.path },
    ),
    task('purchases', ADMINS, purchases, { status: 'draft' }, TOTAL),
    task('freelancers', OFFICE, settlements, { view: 'awaiting_invoice' }),
    task('taxForms', ADMINS, taxForms, { status: 'submitted' }),
    task('trainingExpiring', WORKERS, training, { view: 'expiring' }),
    task('ppeExpiring', OFFICE, ppe, { view: 'expiring' }),
    task('analysesDue', OFFICE, riskAnalysis, { view: 'due' }),
    task('healthDue', ADMINS, healthMonitoring, { view: 'due' }),
    task('healthOffered', [...ADMINS, 'user'], healthMonitoring, { status: 'pending' }, OWN),
    task('ppeToSign', WORKERS, ppe, { view: 'unacknowledged' }, OWN),
    task('trainingToSign', WORKERS, training, { view: 'unacknowledged' }, OWN),
    task('regulations', ['user'], regulations, { view: 'to_acknowledge' }),
  ],
});
