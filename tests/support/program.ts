import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';

const CLI = resolve('dist/server/cli.js');

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** Starts the built program. It runs in its data folder, so that a developer's `.env` plays no part. */
function launch(args: string[], env: Record<string, string>, cli = CLI) {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd: env.DATA_DIR,
    env: { PATH: process.env.PATH, ...env },
  });
  const program = { child, output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (program.output += chunk));
  return program;
}

export async function runProgram(args: string[], env: Record<string, string>) {
  const program = launch(args, env);
  return { code: await program.exited, output: program.output };
}

/** Resolves once the server says that it is ready. */
export async function startServer(env: Record<string, string>, args = ['serve'], cli = CLI) {
  const PORT = env.PORT ?? String(await freePort());
  const program = launch(args, { ...env, PORT }, cli);
  await new Promise((ready, failed) => {
    program.child.stdout.on('data', () => program.output.includes('is ready') && ready(undefined));
    program.exited.then(() => failed(new Error(`The server did not start: ${program.output}`)));
  });
  return Object.assign(program, {
    port: PORT,
    url: `http://${env.HOST ?? '127.0.0.1'}:${PORT}`,
    stop(signal = 'SIGTERM') {
      program.child.kill(signal);
      return program.exited;
    },
  });
}
