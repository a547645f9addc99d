import { defineSettings, type Settings } from './resource';

/** For each module that an admin can switch off, the paths under which its pages live. */
export type Switches = Readonly<Record<string, readonly string[]>>;

/** The settings group with one checkbox for each switch. */
export const MODULES_IN_USE = 'modules-in-use';

let switches: Switches = {};

/** The app calls this once, as it loads, and declares the settings that it returns. Every switch starts on. */
export function registerSwitches(all: Switches): Settings {
  switches = all;
  const fields = Object.keys(all).map((name) => [name, { kind: 'boolean', default: true }] as const);
  return defineSettings({ name: MODULES_IN_USE, fields: Object.fromEntries(fields) });
}

/** Whether `path`, which may have a query, is the page at `root` or one below it. */
export const isUnder = (path: string, root: string): boolean =>
  path.startsWith(root) && ['', '/', '?', '#'].includes(path.charAt(root.length));

export const switchOf = (path: string): string | undefined =>
  Object.keys(switches).find((name) => switches[name]?.some((root) => isUnder(path, root)));

/** The switches whose first page is in the area at this path. */
export const switchesUnder = (area: string): string[] =>
  Object.keys(switches).filter((name) => isUnder(switches[name]?.[0] ?? '', area));

/** What has no path, or no switch, is always in use. */
export const isInUse = (switchedOff: readonly string[], path = ''): boolean =>
  switchedOff.length === 0 || !switchedOff.includes(switchOf(path) ?? '');
