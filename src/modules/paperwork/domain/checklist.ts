/** How far a booking has got. Nothing here is stored: each step is read off the records that the reader may see. */
import { bookings } from '@modules/bookings';
import { contracts } from '@modules/contracts';
import { invoices, type Billing } from '@modules/invoices';
import { routesheets } from '@modules/routesheets';
import type { BookingSafety } from '@modules/safety';
import { settlements } from '@modules/settlements';
import { isOffered, type Ability } from '@platform/domain/ability';
import type { Day } from '@platform/domain/dates';
import { sum, type Cents } from '@platform/domain/numbers';
import { recordPath, type Resource, type Row } from '@platform/domain/resource';

export const SAFETY_ANCHOR = 'safety';

export interface Step {
  name: 'signed' | 'registered' | 'safety' | 'sheet' | 'invoiced' | 'collected' | 'settled';
  state: 'done' | 'pending' | 'needless';
  /** Translated under `bookings.checklist.details.`, with the values beside it. */
  detail: string;
  values?: {
    done?: number;
    total?: number;
    names?: string;
    cents?: Cents;
    chargeCents?: Cents;
    day?: Day | null;
  };
  /** Where to go, and what the reader can do there. */
  next?: { verb: string; path: string };
  /** The reader can draft an invoice for the rest of the charge, with `redraft`. */
  offersRest?: boolean;
}

export interface Person {
  name: string;
  isFreelance: boolean;
  contract?: Row<typeof contracts>;
}

export interface SheetFacts {
  readable: Row<typeof routesheets>[];
  /** Whether that day has a draft, which the reader may be unable to open. */
  hasDraft: boolean;
  /** The names of those in the line-up whom no sheet of that day carries. */
  offSheet: string[];
}

/** A part that is left out has no step: the reader may not know about it, or its module is switched off. */
export interface Facts {
  booking: Row<typeof bookings>;
  ability: Ability;
  readerId: number;
  people?: Person[];
  safety?: BookingSafety;
  sheets?: SheetFacts;
  billing?: Billing;
  settlements?: Row<typeof settlements>[];
}

type Outcome = Omit<Step, 'name'>;

function linkTo({ ability }: Facts, resource: Resource, row: Row, verb = 'open'): Step['next'] {
  return {
    verb: isOffered(ability, verb, resource, row) ? verb : 'open',
    path: recordPath(resource, row.id),
  };
}

function linkToCreate({ ability, booking }: Facts, resource: Resource, verb = 'create'): Step['next'] {
  const path = `${resource.path}/create?bookingId=${booking.id}`;
  return booking.status !== 'requested' && ability.can('create', resource.name) ? { verb, path } : undefined;
}

function contractStep(facts: Facts, people: Person[], verb: 'sign' | 'register'): Outcome {
  const isDone = ({ contract }: Person): boolean =>
    verb === 'sign' ? contract?.status === 'signed' : Boolean(contract?.registeredOn);
  const waiting = people.filter((person) => !isDone(person));
  const values = {
    done: people.length - waiting.length,
    total: people.length,
    names: waiting.map(({ name }) => name).join(', '),
  };
  if (waiting.length === 0 && people.length > 0) {
    const only = people.length === 1 ? people[0]?.contract : undefined;
    const path = only ? recordPath(contracts, only.id) : `${contracts.path}?bookingId=${facts.booking.id}`;
    return { state: 'done', detail: 'everyone', values, next: { verb: 'open', path } };
  }
  const own = waiting.find((person) => person.contract?.professionalId === facts.readerId)?.contract;
  if (own && verb === 'sign')
    return { state: 'pending', detail: 'waiting_for', values, next: linkTo(facts, contracts, own, 'accept') };
  const contract = waiting.find((person) => person.contract)?.contract;
  if (!contract)
    return { state: 'pending', detail: 'no_contract', values, next: linkToCreate(facts, contracts) };
  return { state: 'pending', detail: 'waiting_for', values, next: linkTo(facts, contracts, contract, verb) };
}

/** Freelancers register themselves. */
function registeredStep(facts: Facts, people: Person[]): Outcome {
  const employees = people.filter(({ isFreelance }) => !isFreelance);
  if (people.length > 0 && employees.length === 0) return { state: 'needless', detail: 'freelance' };
  return contractStep(facts, employees, 'register');
}

function safetyStep({ booking }: Facts, { ready, analyses, blockers, people }: BookingSafety): Outcome {
  const next = { verb: 'open', path: `${recordPath(bookings, booking.id)}#${SAFETY_ANCHOR}` };
  if (ready) return { state: 'done', detail: 'safety_ready', next };
  if (analyses.length === 0) return { state: 'pending', detail: 'no_analysis', next };
  const lacking = people.filter((person) => !person.ready).map(({ name }) => name);
  if (blockers.length > 0 || lacking.length === 0) return { state: 'pending', detail: 'safety_open', next };
  const values = { done: people.length - lacking.length, total: people.length, names: lacking.join(', ') };
  return { state: 'pending', detail: 'waiting_for', values, next };
}

function sheetStep(facts: Facts, { readable, hasDraft, offSheet }: SheetFacts): Outcome {
  const { booking, readerId } = facts;
  const sheets = readable.filter(({ date }) => date === booking.date);
  const [first] = sheets;
  const [stale] = readable;
  if (!first && hasDraft) return { state: 'pending', detail: 'sheet_in_preparation' };
  if (!first && stale)
    return {
      state: 'pending',
      detail: 'sheet_other_day',
      values: { day: stale.date },
      next: linkTo(facts, routesheets, stale),
    };
  if (!first) return { state: 'pending', detail: 'no_sheet', next: linkToCreate(facts, routesheets) };
  const draft = sheets.find(({ status }) => status === 'draft');
  if (draft)
    return { state: 'pending', detail: 'sheet_draft', next: linkTo(facts, routesheets, draft, 'publish') };
  const done = sum(sheets.map(({ confirmedBy }) => confirmedBy?.length ?? 0));
  const values = { done, total: done + sum(sheets.map(({ awaited }) => awaited?.length ?? 0)) };
  const waiting = sheets.find(({ awaited }) => awaited?.length);
  const verb = waiting?.awaited?.includes(readerId) ? 'confirm' : 'open';
  const next = linkTo(facts, routesheets, waiting ?? first, verb);
  if (offSheet.length > 0)
    return { state: 'pending', detail: 'off_sheet', values: { names: offSheet.join(', ') }, next };
  if (values.total === 0) return { state: 'done', detail: 'sheet_published', next };
  return { state: waiting ? 'pending' : 'done', detail: 'confirmations', values, next };
}

function invoicedStep(facts: Facts, billing: Billing): Outcome {
  const { invoices: rows, feeCents: chargeCents, invoicedCents, restCents, excessCents } = billing;
  const { ability, booking } = facts;
  const [first] = rows;
  if (!first && !chargeCents) return { state: 'needless', detail: 'no_charge' };
  if (!first) return { state: 'pending', detail: 'no_invoice', next: linkToCreate(facts, invoices) };
  const draft = rows.find(({ status }) => status === 'draft');
  if (draft)
    return { state: 'pending', detail: 'invoice_draft', next: linkTo(facts, invoices, draft, 'issue') };
  const names = rows.map(({ code }) => code).join(', ');
  const next = linkTo(facts, invoices, first);
  const part = { names, cents: invoicedCents, chargeCents };
  if (excessCents > 0)
    return { state: 'pending', detail: 'over_invoiced', values: { ...part, cents: excessCents }, next };
  if (restCents > 0) {
    const offersRest = isOffered(ability, 'redraft', bookings, booking);
    return { state: 'pending', detail: 'part_invoiced', values: part, next, offersRest };
  }
  if (invoicedCents < chargeCents) return { state: 'done', detail: 'discounted', values: part, next };
  const cents = sum(rows.map((row) => row.totalCents + row.correctedCents));
  return { state: 'done', detail: 'issued', values: { names, cents }, next };
}

function collectedStep(facts: Facts, { invoices: rows, restCents }: Billing): Outcome {
  if (rows.length === 0 && !facts.booking.chargeCents) return { state: 'needless', detail: 'no_charge' };
  const owed = rows.filter(({ status, outstandingCents }) => status !== 'draft' && outstandingCents > 0);
  const [first] = owed;
  if (first) {
    const values = { cents: sum(owed.map(({ outstandingCents }) => outstandingCents)), day: first.dueDate };
    return {
      state: 'pending',
      detail: first.dueDate ? 'owed_by' : 'owed',
      values,
      next: linkTo(facts, invoices, first, 'payments'),
    };
  }
  if (rows.length === 0 || rows.some(({ status }) => status === 'draft'))
    return { state: 'pending', detail: 'after_invoice' };
  const values = { cents: sum(rows.map(({ paidCents }) => paidCents)) };
  if (restCents > 0) return { state: 'pending', detail: 'part_received', values };
  return rows.some(({ status }) => status === 'written_off')
    ? { state: 'needless', detail: 'written_off', values }
    : { state: 'done', detail: 'received', values };
}

function settledStep(facts: Facts, rows: Row<typeof settlements>[]): Outcome {
  const settlement = rows.find(({ status }) => status !== 'voided');
  if (!settlement && !facts.booking.chargeCents) return { state: 'needless', detail: 'no_charge' };
  if (!settlement)
    return { state: 'pending', detail: 'no_settlement', next: linkToCreate(facts, settlements, 'settle') };
  const isDraft = settlement.status === 'draft';
  return {
    state: isDraft ? 'pending' : 'done',
    detail: isDraft
      ? 'settlement_draft'
      : settlement.status === 'paid'
        ? 'settlement_paid'
        : 'settlement_approved',
    next: linkTo(facts, settlements, settlement, isDraft ? 'approve' : 'pay'),
  };
}

export function checklistOf(facts: Facts): Step[] {
  const { booking, people, safety, billing } = facts;
  const isOff = booking.status === 'cancelled';
  if (isOff && !billing?.feeCents) return [];
  const preparation: [Step['name'], Outcome | undefined][] = [
    ['signed', people && contractStep(facts, people, 'sign')],
    ['registered', people && registeredStep(facts, people)],
    ['safety', safety && safetyStep(facts, safety)],
    ['sheet', facts.sheets && sheetStep(facts, facts.sheets)],
  ];
  const outcomes: typeof preparation = [
    ...(isOff ? [] : preparation),
    ['invoiced', billing && invoicedStep(facts, billing)],
    ['collected', billing && collectedStep(facts, billing)],
    ['settled', facts.settlements && settledStep(facts, facts.settlements)],
  ];
  return outcomes.flatMap(([name, outcome]) => (outcome ? { name, ...outcome } : []));
}
