import { mayReadBooks } from '@modules/ledger';
import { IN_FORCE } from '@modules/payrolls';
import { loadMonthPayslips, type Payslip } from '@modules/payrolls/server';
import type { PayTerms } from '@modules/rate-tables';
import { users } from '@modules/users';
import { withKeptIdentity, type User } from '@modules/users/server';
import { notFound } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import type { Month } from '@platform/domain/months';
import type { BaseContext, Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { allOf, ALWAYS, isOneOf } from '@platform/server/crud/scope';
import { adjustmentFor } from '../domain/adjustment';

/** Whoever reads the books reads anyone's pay. Anyone else reads their own. */
export async function loadPayeeFor(ctx: Context, userId: number): Promise<User> {
  if (userId !== ctx.actor.id && !mayReadBooks(ctx.actor.ability)) throw notFound();
  return withKeptIdentity(ctx, await getRowUnchecked(ctx, users, userId));
}

export const loadInForce = (
  ctx: BaseContext,
  first: Month,
  last = first,
  userId?: number | number[],
): Promise<Payslip[]> =>
  loadMonthPayslips(
    ctx,
    first,
    last,
    allOf([isOneOf('status', IN_FORCE), userId ? isOneOf('professionalId', [userId].flat()) : ALWAYS]),
  );

export const loadDrafts = (ctx: BaseContext, month: Month): Promise<Payslip[]> =>
  loadMonthPayslips(ctx, month, month, isOneOf('status', ['draft']));

export const byPerson = (payslips: Payslip[]): Map<number, Payslip[]> =>
  groupBy(payslips, ({ professionalId }) => professionalId);

/** The ids of those whose month differs from their jobs, among these people or among all. */
export async function loadPeopleToAdjust(
  ctx: BaseContext,
  month: Month,
  terms: PayTerms,
  among?: number[],
): Promise<number[]> {
  const pay = byPerson(await loadInForce(ctx, month, month, among));
  return [...pay].filter(([, own]) => adjustmentFor(own, terms)).map(([userId]) => userId);
}
