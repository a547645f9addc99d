import { settingsNamed } from '@platform/domain/registry';
import { MODULES_IN_USE } from '@platform/domain/switches';
import type { BaseContext } from '../context';
import { loadSettings } from './settings';

/** The names of the modules that are switched off. They decide what screens offer, and never what is allowed. */
export async function loadSwitchedOff(ctx: BaseContext): Promise<string[]> {
  const saved = await loadSettings(ctx, settingsNamed(MODULES_IN_USE));
  return Object.keys(saved).filter((name) => saved[name] === false);
}
