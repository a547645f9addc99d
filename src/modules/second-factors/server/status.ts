import type { Role } from '@platform/domain/roles';
import type { BaseContext } from '@platform/server/context';
import { argument, prepared } from '@platform/server/db/prepared';
import { loadSettings } from '@platform/server/settings/settings';
import { isRequiredOf, type FactorStatus } from '../domain/second-factor';
import { secondFactors } from '../settings';
import { loadAuthenticatorState } from './authenticators';
import { arePasskeysAvailable, listPasskeys } from './passkeys';
import { countRecoveryCodes } from './recovery-codes';

interface Holder {
  id: number;
  role: Role;
}

const factorsOf = prepared(({ db }) =>
  db
    .selectFrom('authenticators')
    .select('id')
    .where('userId', '=', argument<number>(0))
    .where('confirmed', '=', 1)
    .unionAll(db.selectFrom('passkeys').select('id').where('userId', '=', argument<number>(0))),
);

export const hasSecondFactor = async (ctx: BaseContext, userId: number): Promise<boolean> =>
  (await factorsOf(ctx, userId)).length > 0;

export async function readStatus(ctx: BaseContext, { id, role }: Holder): Promise<FactorStatus> {
  return {
    enabled: await hasSecondFactor(ctx, id),
    required: isRequiredOf(role, await loadSettings(ctx, secondFactors)),
    authenticator: await loadAuthenticatorState(ctx, id),
    passkeys: await listPasskeys(ctx, id),
    passkeysAvailable: arePasskeysAvailable(ctx),
    recoveryCodesLeft: await countRecoveryCodes(ctx, id),
  };
}
