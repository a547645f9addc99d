import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const HAS_WRK = !spawnSync('wrk', ['--version']).error;

const SCRIPT = fileURLToPath(new URL('wrk.lua', import.meta.url));

/** Answers per second over ten connections, which go round the paths. With a body, each is a POST. */
export async function rateOf(url: string, { account, paths, body }, seconds: number) {
  const options = ['-t1', '-c10', `-d${seconds}s`, '--timeout', '30s', '-s', SCRIPT];
  const work = [account.token, body ? JSON.stringify(body) : '', ...paths];
  const { stdout } = await promisify(execFile)('wrk', [...options, url, '--', ...work]);
  const { answers, microseconds, failures } = JSON.parse(stdout.trim().split('\n').at(-1));
  // A refusal is fast, so it must never be measured as if it were the work.
  if (failures > 0) throw new Error(`${paths[0]}: ${failures} of ${answers} requests failed`);
  return (answers * 1e6) / microseconds;
}
