import { canOn } from '@platform/domain/ability';
import { recordPath, type Warning } from '@platform/domain/resource';
import { sortKey } from '@platform/domain/text';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { users, type User } from '../resource';

/** Tells the approver of the accounts that an applicant resembles. The applicant must not learn of them. */
export async function loadLookalikeWarnings(ctx: Context, user: User): Promise<Warning[]> {
  if (user.status !== 'pending' || !canOn(ctx.actor.ability, 'approve', users, user)) return [];
  const taxIds = [user.dni, user.cif].filter((taxId) => taxId !== null);
  const comparisons = [
    ['account_same_name', 'labelKey', [sortKey(user.label)]],
    ['account_same_tax_id', 'dni', taxIds],
    ['account_same_tax_id', 'cif', taxIds],
    ['account_same_social_security', 'socialSecurityNumber', [user.socialSecurityNumber]],
    ['account_same_iban', 'iban', [user.iban]],
  ] as const;
  const warnings: Warning[] = [];
  for (const [code, column, values] of comparisons) {
    if (!values[0]) continue;
    for (const { id, label } of await getRowsUnchecked(ctx, users, { [column]: values }))
      if (id !== user.id) warnings.push({ code, params: { name: label }, path: recordPath(users, id) });
  }
  return warnings;
}
