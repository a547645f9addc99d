import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { faultsOf } from '@support/check';
import { clientOf } from '@support/client';
import { NEEDS_POSTGRES, POSTGRES_URL } from '@support/database';
import { dump, query } from '@support/dump';
import { adminOf, furnish, scratch, serve } from '@support/installation';
import { runProgram } from '@support/program';
import { KINDS, openWorkload } from './workload';

/** `npm run kills` is the long form. */
const KILLS = import.meta.env.MODE === 'kills' ? 200 : 8;

/** How many rows match each of these `table where condition`. */
const countRows = async (env, proofs: string[]) =>
  (
    await query(
      env,
      proofs.map((proof) => `select count(*) as count from ${proof}`),
    )
  ).map(([row]) => row.count);

/**
 * Lets every writer work, and kills the server this far through the first request of that kind. From 1 on it dies
 * as it answers, and the answer is lost: a timer alone would seldom fall between a commit and its answer.
 */
async function workUntilKilled(server, admin, writers, kind: string, fraction: number) {
  const kill = () => void server.stop('SIGKILL');
  const losingTheAnswer = {
    async post(...request) {
      await admin.post(...request);
      kill();
      throw new TypeError('The answer was lost');
    },
  };
  let isDoomed = false;
  await Promise.all(
    writers.map(async (writer) => {
      try {
        for (;;) {
          const isTarget = !isDoomed && writer.step.kind === kind && !writer.isRetrying;
          isDoomed ||= isTarget;
          if (isTarget && fraction < 1) setTimeout(kill, fraction * writer.usualMs());
          await writer.advance(isTarget && fraction >= 1 ? losingTheAnswer : admin);
        }
      } catch (error) {
        // How fetch reports a connection that has gone.
        if (!(error instanceof TypeError && server.child.killed)) throw error;
      }
    }),
  );
  await server.exited;
}

describe.each(['sqlite', 'postgres'])('on %s', (engine) => {
  test(
    `${KILLS} kills while issuing, approving, paying and closing lose nothing, double nothing and pass the check`,
    { timeout: KILLS * 120_000 },
    async ({ skip }) => {
      skip(engine === 'postgres' && !POSTGRES_URL, NEEDS_POSTGRES);
      const env = await scratch(engine);
      const { writers, acknowledged, token } = await openWorkload(env, await furnish(env));
      const cut = Object.fromEntries(KINDS.map((kind) => [kind, { unanswered: 0, committed: 0 }]));

      async function expectSound(when: string) {
        const counts = await countRows(env, acknowledged);
        expect(
          acknowledged.filter((_, index) => counts[index] !== 1),
          when,
        ).toEqual([]);
        expect(await faultsOf(env), when).toEqual({});
      }

      for (let kill = 0; kill < KILLS; kill += 1) {
        const server = await serve(env);
        const [kind, fraction] = [KINDS[kill % KINDS.length], ((kill * 47 + 20) % 137) / 100];
        await workUntilKilled(server, clientOf(server.url, await token(server)), writers, kind, fraction);
        // Before the next start, which would mend the journal, and before any request is repeated.
        await expectSound(`after kill ${kill + 1}`);
        if (kill % 20 === 19) console.log(`${engine}: sound after ${kill + 1} kills`);
        for (const { step } of writers.filter((writer) => writer.step.kind)) {
          cut[step.kind].unanswered += 1;
          cut[step.kind].committed += (await countRows(env, [step.proof]))[0];
        }
      }
      const server = await serve(env);
      for (const writer of writers) await writer.advance(clientOf(server.url, await token(server)));
      await server.stop();
      await expectSound('at the end');
      expect(await runProgram(['check'], env)).toMatchObject({ code: 0 });
      expect(acknowledged.length).toBeGreaterThan(KILLS * 2);

      console.log(`${engine}: ${KILLS} kills. ${acknowledged.length} acknowledged facts, each stored once.`);
      for (const [kind, { unanswered, committed }] of Object.entries(cut))
        console.log(`  ${kind}: ${unanswered} requests unanswered, ${committed} of them committed`);
    },
  );
});

test('SIGTERM finishes the request under way, takes no new one, and waits for no idle connection', async () => {
  const env = await scratch();
  await furnish(env);
  const server = await serve(env);
  const { token } = await adminOf(server);
  const idle = connect(server.port, '127.0.0.1').on('error', () => {});
  const slow = request(`${server.url}/api/contacts`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');

  const stopped = server.stop('SIGTERM');
  await expect
    .poll(() => fetch(`${server.url}/health`).catch(() => 'refused'), { timeout: 20_000 })
    .toBe('refused');
  slow.end(JSON.stringify({ name: 'Última hora' }));
  const [response] = await once(slow, 'response');
  expect(response.resume().statusCode).toBe(201);
  expect(await stopped).toBe(0);
  expect((await dump(env)).contacts.map(({ name }) => name)).toContain('Última hora');
  idle.destroy();
});
