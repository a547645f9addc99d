import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './program';

const DEBIAN = '/usr/lib/postgresql';

export const POSTGRES_PROGRAMS = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) => existsSync(join(folder, 'initdb')));

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A PostgreSQL server of the test's own, on loopback, which it may stop and start. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'tramoia-postgres-'));
  const user = unprivileged();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(POSTGRES_PROGRAMS, program), ['-D', folder, ...args], { ...user, cwd: folder });
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c fsync=off`;
  const cluster = {
    url: (role: string) => `postgres://${role}@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', '-l', join(folder, 'log'), '-o', options, '-w', 'start'),
    stop: () => run('pg_ctl', '-m', 'fast', '-w', 'stop'),
    async remove() {
      await cluster.stop().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await run('initdb', '-U', 'owner', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  await cluster.start();
  return cluster;
}
