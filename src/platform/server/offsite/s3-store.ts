import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { AwsClient } from 'aws4fetch';
import { HOUR_MS } from '@platform/domain/dates';
import { messageOf } from '../config';
import { elementsAt, parseXml, textAt } from '../read-xml';
import type { Bucket } from './settings';
import type { Store, StoredFile } from './store';

const TIMEOUT_MS = 2 * HOUR_MS;

/** `url` is `https://HOST/BUCKET`, and any further path is a folder in the bucket. */
export function s3Store({ url, ...credentials }: Bucket): Store {
  const client = new AwsClient({ ...credentials, service: 's3' });
  const { origin, pathname } = new URL(url);
  const [, bucket, ...folders] = pathname.split('/');
  const prefix = folders.map((folder) => `${decodeURIComponent(folder)}/`).join('');

  async function request(method: string, address: string, body?: Blob): Promise<Response> {
    // A request that may be redirected keeps its whole body in memory, and its signature would not hold anyway.
    const options = { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) } as const;
    const { headers } = await client.sign(address, { method });
    const response = await fetch(address, { ...options, method, headers, body }).catch((error: Error) => {
      throw new Error(`${origin} did not answer: ${messageOf(error.cause ?? error)}`);
    });
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1] ?? response.statusText;
    throw new Error(`${origin} answered ${response.status} ${code}`);
  }

  async function list(token?: string): Promise<StoredFile[]> {
    const query = Object.entries({ 'list-type': '2', delimiter: '/', prefix, 'continuation-token': token })
      .flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []))
      .join('&');
    const listing = await parseXml(await (await request('GET', `${origin}/${bucket}?${query}`)).text());
    if (listing?.localName !== 'ListBucketResult') throw new Error('It did not answer as an S3 bucket');
    const files = elementsAt(listing, 'Contents').map((entry) => ({
      file: textAt(entry, 'Key').slice(prefix.length),
      bytes: Number(textAt(entry, 'Size')),
    }));
    const next = textAt(listing, 'NextContinuationToken');
    return next ? [...files, ...(await list(next))] : files;
  }

  return {
    list: () => list(),
    async upload(file, fromPath) {
      await request('PUT', `${url}/${file}`, await openAsBlob(fromPath));
    },
    async download(file, toPath) {
      await writeFile(toPath, (await request('GET', `${url}/${file}`)).body ?? '', { mode: 0o600 });
    },
    async remove(file) {
      await request('DELETE', `${url}/${file}`);
    },
  };
}
