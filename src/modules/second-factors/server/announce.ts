import { users } from '@modules/users';
import { mailUser, type User } from '@modules/users/server';
import { recordAudit } from '@platform/server/audit';
import type { BaseContext } from '@platform/server/context';
import { translator } from '@platform/server/texts';

export type FactorEvent =
  'factorAdded' | 'factorRemoved' | 'factorReset' | 'codesRenewed' | 'codeUsed' | 'codesGuessed';

/** Goes in the account's history, and to its owner, who is the one to know whether it was theirs. */
export async function announce(ctx: BaseContext, user: User, what: FactorEvent, params = {}): Promise<void> {
  const t = translator(user.language);
  await recordAudit(ctx, users.name, what, user);
  await mailUser(ctx, user, {
    subject: t(`history.actions.${what}`),
    paragraphs: [t(`second-factors.mail.${what}`, params), t('second-factors.mail.unexpected')],
  });
}
