import { sql } from 'kysely';
import { contacts } from '@modules/contacts';
import { billing, invoices, ISSUED } from '@modules/invoices';
import { openingBalances } from '@modules/ledger';
import type { OpeningStep } from '@modules/opening';
import { loadOpening, openingStepsAsked } from '@modules/opening/server';
import { IN_FORCE, payrolls } from '@modules/payrolls';
import { BOOKED, purchases } from '@modules/purchases';
import { pay } from '@modules/rate-tables';
import { users } from '@modules/users';
import { taxForms } from '@modules/withholding';
import type { Day } from '@platform/domain/dates';
import { organisation } from '@platform/domain/organisation';
import type { Resource } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { countRows } from '@platform/server/crud/read-records';
import { allOf, ALWAYS, anyOf, isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';
import { emit } from '@platform/server/events';
import { loadSettings } from '@platform/server/settings/settings';
import type { MovingIn } from '../domain/moving-in';
import { compareOpening } from './compare';
import { readNumbering } from './numbering';

/** What a payslip, its transfer and form 190 need of a person. */
const FOR_PAY = [
  'dni',
  'socialSecurityNumber',
  'iban',
  'contributionGroup',
  'irpfRate',
  'birthday',
  'postalCode',
] as const;

async function readIncomplete(ctx: Context): Promise<MovingIn['incomplete']> {
  const isWorker = sql<boolean>`role = 'user' and status = 'active' and "profileType" = 'individual'`;
  const lacksAny = anyOf(FOR_PAY.map((name) => isOneOf(name, [null])));
  return (await peekRowsUnchecked(ctx, users, allOf([isWorker, lacksAny]))).map((person) => ({
    id: person.id,
    name: person.label,
    fields: FOR_PAY.filter((name) => person[name] === null),
  }));
}

async function readSteps(
  ctx: Context,
  openingDay: Day | null,
  { ordinary }: MovingIn['numbering'],
): Promise<OpeningStep[]> {
  const counted = async (name: string, resource: Resource, ...where: Predicate[]): Promise<OpeningStep> => {
    const count = await countRows(ctx, resource, allOf(where));
    return { name, path: resource.path ?? '', count, isDone: count > 0 };
  };
  const decided = (name: string, path: string, isDone: boolean): OpeningStep => ({
    name,
    path,
    count: 0,
    isDone,
  });
  const { name, taxId, address } = await loadSettings(ctx, organisation);
  const isEarlier = openingDay ? sql<boolean>`date <= ${openingDay}` : ALWAYS;
  const isOwned = sql<boolean>`coalesce("userId", "projectId") is not null`;
  return [
    decided('organisation', `/admin/${organisation.name}`, Boolean(name && taxId && address)),
    decided('billing', `/admin/${billing.name}`, Boolean((await loadSettings(ctx, billing)).iban)),
    decided('payTerms', `/admin/${pay.name}`, (await loadSettings(ctx, pay)).version > 0),
    decided('day', '', openingDay !== null),
    await counted('members', users, isOneOf('role', ['user'])),
    await counted('taxForms', taxForms, isOneOf('status', ['accepted'])),
    await counted('contacts', contacts),
    await counted('invoices', invoices, isOneOf('issuedElsewhere', [true]), isOneOf('status', ISSUED)),
    decided('numbering', `${invoices.path}/issued-elsewhere`, ordinary.goesOn),
    await counted('purchases', purchases, isOneOf('status', BOOKED), isEarlier),
    await counted('pay', payrolls, isOneOf('status', IN_FORCE), isEarlier),
    await counted('memberBalances', openingBalances, isOwned),
    await counted('trialBalance', openingBalances, sql`not (${isOwned})`),
    ...(await emit(ctx, openingStepsAsked, undefined)).flat(),
  ];
}

export async function readMovingIn(ctx: Context): Promise<MovingIn> {
  const { openingDay, yearVatCreditCents, isFinished } = await loadOpening(ctx);
  const numbering = await readNumbering(ctx);
  return {
    openingDay,
    yearVatCreditCents,
    isFinished,
    numbering,
    steps: await readSteps(ctx, openingDay, numbering),
    incomplete: await readIncomplete(ctx),
    agreement: openingDay ? await compareOpening(ctx, openingDay) : null,
  };
}
