/** What both kinds of file of opening balances share. */
import { loadOpeningDay } from '@modules/opening/server';
import { invalid } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { MAX_CENTS } from '@platform/domain/limits';
import type { Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { create } from '@platform/server/crud/operations';
import { openingBalances, type OpeningBalance } from '../resources/opening-balances';

export const amount = { kind: 'money', min: -MAX_CENTS } as const;
export const date = { kind: 'date' } as const;

export type Amounts = Partial<Record<`${string}Cents`, Cents>>;

export const sidesOf = (cents: Cents): Pick<OpeningBalance, 'debitCents' | 'creditCents'> => ({
  debitCents: cents > 0 ? cents : null,
  creditCents: cents < 0 ? -cents : null,
});

export async function createBalance(ctx: Context, values: AnyValues): Promise<OpeningBalance> {
  const day = values.date ?? (await loadOpeningDay(ctx));
  if (!day) throw invalid({ date: 'opening_day_missing' });
  return create(ctx, openingBalances, { ...values, date: day });
}
