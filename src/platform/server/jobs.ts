import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@platform/domain/dates';
import { forgetExpired } from './auth/forget-expired';
import { systemContext, type Services } from './context';
import { refreshOutdatedLabels, repeatRenames } from './crud/follow-rename';
import { sweepFiles } from './files/sweep-files';
import { deliverMail, hastenQueuedMail } from './mail/deliver-mail';
import type { Job } from './module';

const PLATFORM_JOBS: Job[] = [
  { name: 'deliver mail', everyMs: 500, run: deliverMail },
  { name: 'hasten queued mail', everyMs: DAY_MS, run: hastenQueuedMail },
  { name: 'forget expired secrets', everyMs: HOUR_MS, run: forgetExpired },
  { name: 'finish renames', everyMs: MINUTE_MS, run: refreshOutdatedLabels },
  { name: 'repeat renames', everyMs: MINUTE_MS, run: repeatRenames },
  { name: 'sweep unused files', everyMs: HOUR_MS, run: sweepFiles },
];

/** Returns the function that stops the jobs, after the runs under way. */
export function startJobs(services: Services, jobs: Job[], log: FastifyBaseLogger): () => Promise<void> {
  const stopping = new AbortController();
  setMaxListeners(PLATFORM_JOBS.length + jobs.length, stopping.signal);
  const loops = [...PLATFORM_JOBS, ...jobs].map(async (job) => {
    while (!stopping.signal.aborted) {
      await job
        .run(systemContext(services))
        // Not the whole error: a database error's details can quote the values of the row.
        .catch((error: NodeJS.ErrnoException) =>
          log.error({ code: error.code, stack: error.stack }, `${job.name} failed`),
        );
      await sleep(job.everyMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
