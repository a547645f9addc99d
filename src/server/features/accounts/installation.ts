import type { Installation } from '@domain/account';
import { organisation } from '@domain/resources/settings/organisation';
import type { BaseContext } from '@server/context';
import { isDemo } from '@server/demo/demo-mark';
import { loadSettings } from '@server/settings/settings';

export async function describeInstallation(ctx: BaseContext): Promise<Installation> {
  const { name, timeZone, registrationOpen } = await loadSettings(ctx, organisation);
  return { name, timeZone, registrationOpen, demo: await isDemo(ctx) };
}
