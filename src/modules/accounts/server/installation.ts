import type { Installation } from '@platform/domain/account';
import { organisation } from '@platform/domain/organisation';
import type { BaseContext } from '@platform/server/context';
import { isDemo } from '@platform/server/demo/demo-mark';
import { isRehearsal } from '@platform/server/rehearsal';
import { loadSettings } from '@platform/server/settings/settings';

export async function describeInstallation(ctx: BaseContext): Promise<Installation> {
  const { name, timeZone, registrationOpen } = await loadSettings(ctx, organisation);
  return { name, timeZone, registrationOpen, demo: await isDemo(ctx), rehearsal: await isRehearsal(ctx) };
}
