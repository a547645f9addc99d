import { serverModules } from '@app/server-modules';
import { runChecks } from '@platform/server/check/run-checks';
import { readConfig } from '@platform/server/config';

/** What `tramoia check` finds, without the cost of starting the program. */
export const findingsOf = (env: Record<string, string>, clock?: () => Date) =>
  runChecks(
    readConfig(env),
    serverModules.flatMap((module) => module.checks ?? []),
    clock,
  );

/** The faults by the name of their check. A sound installation has none. */
export const faultsOf = async (env: Record<string, string>, clock?: () => Date) =>
  Object.fromEntries(
    (await findingsOf(env, clock)).flatMap(({ name, faults }) => (faults.length > 0 ? [[name, faults]] : [])),
  );
