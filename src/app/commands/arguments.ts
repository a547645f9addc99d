import { parseArgs } from 'node:util';
import { StartupError } from '@platform/server/config';

/** The words after a command that has no flags. A stray one is refused, not dropped. */
export function parsePositionals(args: string[], most: number): string[] {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > most) throw new StartupError(`Unexpected argument "${positionals[most]}"`);
  return positionals;
}
