import { bookings } from '@modules/bookings';
import { isTemporary, users } from '@modules/users';
import { loadHireable, taxIdOf } from '@modules/users/server';
import { daysBetween } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { checkHandover } from '@platform/server/crud/handover';
import type { TableOf } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { contracts } from '../resource';

declare module '@platform/server/db/tables' {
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
  const { projectId } = await getRowUnchecked(ctx, bookings, next.bookingId);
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
    const person = await getRowUnchecked(ctx, users, professionalId);
    if (person.status !== 'pending') return person;
  }
  return loadHireable(ctx, professionalId, 'professionalId');
}

/** A draft follows the account; signing freezes what it says. */
async function loadIdentity(
  ctx: BaseContext,
  next: ContractValues,
  previous?: Contract,
): Promise<Partial<ContractValues>> {
  const isNewPerson = next.professionalId !== previous?.professionalId;
  if (!isNewPerson && previous.status === 'signed') return {};
  const person = isNewPerson
    ? await loadNewPerson(ctx, next)
    : await getRowUnchecked(ctx, users, next.professionalId);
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
  // A registration is for the day that it named. Mending a past contract's dates changes no registration.
  const isMoved =
    previous && next.startDate !== previous.startDate && previous.startDate >= (await today(ctx));
  return {
    ...(isMoved && next.registeredOn === previous.registeredOn && { registeredOn: null }),
    projectId: await checkedProject(ctx, next, previous),
    ...(await loadIdentity(ctx, next, previous)),
  };
}
