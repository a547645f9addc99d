import { createAccount } from '@modules/accounts/server';
import { resetSecondFactor } from '@modules/second-factors/server';
import { users } from '@modules/users';
import { forgetPassword, issueLink } from '@modules/users/server';
import { AppError } from '@platform/domain/errors';
import { StartupError } from '@platform/server/config';
import { inTransaction, systemContext, type Services } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';

const RANK = { role: 'super_admin', status: 'active' } as const;

/** Creates or promotes the account, and returns the link that sets its password. It is the way back into a locked installation. */
export async function createAdmin(
  services: Services,
  email: string,
  name = email.split('@')[0],
): Promise<{ link: string; existed: boolean }> {
  return inTransaction(systemContext(services), async (ctx) => {
    const [known] = await getRowsUnchecked(ctx, users, { email: email.trim().toLowerCase() });
    // Anyone can register under any address, so only the holder of the link may get the new rank.
    if (known) {
      await forgetPassword(ctx, known.id);
      await resetSecondFactor(ctx, known);
    }
    const user = await (
      known ? changeRow(ctx, users, known, RANK) : createAccount(ctx, { email, name }, RANK)
    ).catch((error: unknown) => {
      throw error instanceof AppError
        ? new StartupError(`"${email}" and "${name}" are not a valid e-mail address and name.`)
        : error;
    });
    const link = `${ctx.config.publicUrl}/verify?token=${await issueLink(ctx, user.id, 1)}`;
    return { link, existed: Boolean(known) };
  });
}
