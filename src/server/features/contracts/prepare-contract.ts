import { daysBetween } from '@domain/dates';
import { isTemporary } from '@domain/employment';
import { conflict, invalid } from '@domain/errors';
import type { Values } from '@domain/fields';
import type { Row } from '@domain/resource';
import { contracts } from '@domain/resources/bills/contracts';
import { bookings } from '@domain/resources/projects/bookings';
import { users } from '@domain/resources/users/users';
import type { BaseContext } from '@server/context';
import { checkHandover } from '@server/crud/handover';
import { loadRow } from '@server/crud/load-rows';
import type { TableOf } from '@server/db/tables';
import { today } from '@server/settings/settings';
import { loadHireable, taxIdOf } from '../users/hiring';

declare module '@server/db/tables' {
  interface Tables {
    contracts: TableOf<typeof contracts>;
  }
}

export type Contract = Row<typeof contracts>;
type ContractValues = Values<typeof contracts.fields>;

/** A booking brings its project; a project that is not the booking's is refused. */
async function checkedProject(
  ctx: BaseContext,
  next: ContractValues,
  previous?: Contract,
): Promise<number | null> {
  if (previous?.settled && (next.projectId !== previous.projectId || next.bookingId !== previous.bookingId)) {
    throw conflict('contract_settled');
  }
  if (!next.bookingId) return next.projectId;
  const { projectId } = await loadRow(ctx, bookings, next.bookingId);
  if (next.projectId && next.projectId !== projectId)
    throw invalid({ bookingId: 'booking_of_another_project' });
  return projectId;
}

/** Someone who has left cannot be hired, but their past contracts can still be put on record. */
async function loadNewPerson(
  ctx: BaseContext,
  { professionalId, endDate }: ContractValues,
): Promise<Row<typeof users>> {
  if (endDate && endDate < (await today(ctx))) {
    const person = await loadRow(ctx, users, professionalId);
    if (person.status !== 'pending') return person;
  }
  return loadHireable(ctx, professionalId, 'professionalId');
}

/** A draft follows the account; signing freezes what it says. */
async function identityOf(
  ctx: BaseContext,
  next: ContractValues,
  previous?: Contract,
): Promise<Partial<ContractValues>> {
  const isNewPerson = next.professionalId !== previous?.professionalId;
  if (!isNewPerson && previous.status === 'signed') return {};
  const person = isNewPerson
    ? await loadNewPerson(ctx, next)
    : await loadRow(ctx, users, next.professionalId);
  const keptFromAnother = isNewPerson && next.contributionGroup === previous?.contributionGroup;
  return {
    // Social Security registered the former person, not this one.
    ...(isNewPerson && next.registeredOn === previous?.registeredOn && { registeredOn: null }),
    professionalTaxId: taxIdOf(person),
    socialSecurityNumber: person.socialSecurityNumber,
    contributionGroup: (keptFromAnother ? null : next.contributionGroup) ?? person.contributionGroup,
  };
}

export async function prepareContract(
  ctx: BaseContext,
  next: ContractValues,
  previous?: Contract,
): Promise<Partial<ContractValues>> {
  checkHandover(contracts, 'professionalId', next, previous, { isSigned: previous?.status === 'signed' });
  if (next.endDate && next.daysWorked && next.daysWorked > daysBetween(next.startDate, next.endDate) + 1) {
    throw invalid({ daysWorked: 'more_days_than_period' });
  }
  if (next.status === 'signed' && isTemporary(next.contractType) && !next.temporaryReason) {
    throw invalid({ temporaryReason: 'temporary_reason_required' });
  }
  return { projectId: await checkedProject(ctx, next, previous), ...(await identityOf(ctx, next, previous)) };
}
