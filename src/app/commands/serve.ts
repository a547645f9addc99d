import { setupLink } from '@modules/accounts/server';
import { messageOf, StartupError } from '@platform/server/config';
import { systemContext, type BaseContext, type Services } from '@platform/server/context';
import { drainable } from '@platform/server/http/drain';
import type { FrontEnd } from '@platform/server/http/pages';
import { startJobs } from '@platform/server/jobs';
import { isRehearsal } from '@platform/server/rehearsal';
import { keyWarnings, loadKeyStatus, recordKey } from '@platform/server/secrets/known-keys';
import { buildApp } from '../build-app';
import { serverModules } from '../server-modules';

async function printWarnings(ctx: BaseContext): Promise<void> {
  await recordKey(ctx);
  for (const warning of keyWarnings(await loadKeyStatus(ctx))) console.log(warning);
  if (await isRehearsal(ctx))
    console.log('This is a rehearsal: mail, VERI*FACTU records, push and off-site copies are held.');
}

/** Returns the function that stops the server, after the requests under way, and closes the database. */
export async function serve(services: Services, frontEnd: FrontEnd): Promise<() => Promise<void>> {
  const { host, port, publicUrl, apiBaseUrl } = services.config;
  const api = await buildApp(services, frontEnd);
  const drain = drainable(api.server);
  const link = await setupLink(systemContext(services));
  await printWarnings(systemContext(services));
  try {
    await api.listen({ host, port });
  } catch (error) {
    const taken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new StartupError(
      taken
        ? `Port ${port} is taken. Stop what uses it, or set PORT.`
        : `Cannot listen on ${host}:${port}: ${messageOf(error)}`,
    );
  }
  // Jobs are what reaches outside, so a rehearsal runs none of the modules': not even one that forgot to ask.
  const jobs = (await isRehearsal(services)) ? [] : serverModules.flatMap((module) => module.jobs ?? []);
  // For logins and refusals. Set only now, or Fastify would announce the address too.
  api.log.level = 'info';
  const stopJobs = startJobs(services, jobs, api.log);
  if (link) console.log(`Create the first administrator at ${link}`);
  if (link && apiBaseUrl)
    console.log(
      `That link works only if ${apiBaseUrl} has this database. Otherwise use the one that it prints.`,
    );
  console.log(`Tramoia is ready at ${publicUrl}`);
  return async () => {
    await drain();
    await api.close();
    await stopJobs();
    await services.db.destroy();
  };
}
