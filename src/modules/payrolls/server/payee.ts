import { isTemporary, users, type ContributionGroup } from '@modules/users';
import { taxIdOf, withKeptIdentity } from '@modules/users/server';
import { invalid } from '@platform/domain/errors';
import type { Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import type { Work } from '../domain/contributions';
import { MINIMUM_IRPF_RATE } from '../domain/payslip';

export type Payee = Row<typeof users>;

/** A disabled account may still be owed for past work. `field` is where a refusal is shown. */
export async function loadPayee(ctx: BaseContext, userId: number, field: string): Promise<Payee> {
  const payee = await getRowUnchecked(ctx, users, userId);
  const isErased = payee.anonymisedOn && !payee.keptUntil;
  if (payee.status === 'pending' || isErased) throw invalid({ [field]: 'account_not_active' });
  return withKeptIdentity(ctx, payee);
}

export const identityOf = (
  payee: Payee,
): Record<'professionalTaxId' | 'socialSecurityNumber', string | null> => ({
  professionalTaxId: taxIdOf(payee),
  socialSecurityNumber: payee.socialSecurityNumber,
});

type Given = Omit<Work, 'contributionGroup' | 'irpfRate'> & {
  contributionGroup?: ContributionGroup | null;
  irpfRate?: number | null;
};

/** Fills in from the account what was not given. Nothing is guessed: only the legal minimum of IRPF stands in. */
export function workOf(payee: Payee, given: Given, field: string): Work {
  const { contractType, days, surchargeExempt } = given;
  const contributionGroup = given.contributionGroup ?? payee.contributionGroup;
  const irpfRate = given.irpfRate ?? payee.irpfRate ?? (isTemporary(contractType) ? MINIMUM_IRPF_RATE : null);
  if (!contributionGroup) throw invalid({ [field]: 'contribution_group_missing' }, { name: payee.label });
  if (irpfRate === null) throw invalid({ [field]: 'irpf_rate_missing' }, { name: payee.label });
  return { contractType, days, surchargeExempt, contributionGroup, irpfRate };
}
