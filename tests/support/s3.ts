import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { vi } from 'vitest';
import { freePort } from './program';

const WEED = process.env.SEAWEEDFS_PATH ?? 'weed';
export const HAS_S3 = !spawnSync(WEED, ['version']).error;
export const NEEDS_S3 = 'needs SeaweedFS: put weed on PATH, or set SEAWEEDFS_PATH';

const ACCESS = { accessKeyId: 'tramoia', secretAccessKey: 'made/up+secret' };
const PARTS = ['master', 'volume', 'filer', 's3'];
const PORTS = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** A real S3 server on loopback, which checks signatures, with one bucket. */
export async function startS3() {
  const folder = mkdtempSync(join(tmpdir(), 'tramoia-s3-'));
  const credentials = [{ accessKey: ACCESS.accessKeyId, secretKey: ACCESS.secretAccessKey }];
  const identities = [{ name: 'tramoia', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));
  const free = await Promise.all(PORTS.map(() => freePort()));
  const flags = {
    ...Object.fromEntries(PORTS.map((name, index) => [name, free[index]])),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    // Alone, it need not wait for an election.
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 64,
    'volume.max': 32,
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  // It reads its settings from the working and the home folder, and proxies from the environment: it gets none.
  const server = spawn(
    WEED,
    ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
    {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, TMPDIR: folder },
      stdio: 'ignore',
    },
  );
  const exited = once(server, 'exit');
  async function close() {
    server.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
    // It has no flag for these.
    for (const part of PARTS)
      rmSync(`/tmp/seaweedfs-${part}-grpc-${flags[`${part}.port.grpc`]}.sock`, { force: true });
  }

  const bucket = `http://127.0.0.1:${flags['s3.port']}/copies`;
  const client = new AwsClient({ ...ACCESS, service: 's3', region: 'us-east-1', retries: 0 });
  async function call(method: string, path: string, body?) {
    const response = await client.fetch(bucket + path, { method, body });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  }
  const patiently = (work) => vi.waitFor(work, { timeout: 45_000, interval: 200 });
  try {
    await patiently(() => call('PUT', ''));
    await patiently(() => call('PUT', '/ready', 'x'.repeat(10_000)));
  } catch (error) {
    await close();
    throw error;
  }
  return {
    pid: server.pid,
    call,
    close,
    envFor: (path: string) => ({
      BACKUP_TO: bucket + path,
      BACKUP_S3_KEY_ID: ACCESS.accessKeyId,
      BACKUP_S3_SECRET: ACCESS.secretAccessKey,
    }),
  };
}
