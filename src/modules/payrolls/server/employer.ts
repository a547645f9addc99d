import { organisation } from '@platform/domain/organisation';
import type { BaseContext } from '@platform/server/context';
import { loadSettings } from '@platform/server/settings/settings';
import type { Employer } from '../resource';

/** What approving freezes on a payslip. */
export async function currentEmployer(ctx: BaseContext): Promise<Employer> {
  const { name, taxId, contributionAccount, address, postalCode, city, province, country } =
    await loadSettings(ctx, organisation);
  return { name, taxId, contributionAccount, address, postalCode, city, province, country };
}

/** Approving does not wait for the organisation's details, so a name or tax ID that was blank then is read now. */
export async function employerOf(ctx: BaseContext, frozen: Employer | null): Promise<Employer> {
  const current = await currentEmployer(ctx);
  return frozen
    ? { ...frozen, name: frozen.name ?? current.name, taxId: frozen.taxId ?? current.taxId }
    : current;
}
