import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import type { Credentials } from '@modules/certificate/server';
import type { Environment } from '../domain/settings';

const PATH = '/wlpl/TIKE-CONT/ws/SistemaFacturacion/VerifactuSOAP';

/** From AEAT's SistemaFacturacion.wsdl. A seal certificate has hosts of its own. */
const HOSTS: Record<Environment, { personal: string; seal: string }> = {
  production: { personal: 'www1.agenciatributaria.gob.es', seal: 'www10.agenciatributaria.gob.es' },
  test: { personal: 'prewww1.aeat.es', seal: 'prewww10.aeat.es' },
};

export const TIMEOUT_MS = 60_000;
const MAX_ANSWER_BYTES = 10 * 1024 * 1024;

export const agencyUrl = (environment: Environment, isSeal: boolean): string =>
  `https://${HOSTS[environment][isSeal ? 'seal' : 'personal']}${PATH}`;

export type Post = (message: string) => ReturnType<typeof postMessage>;

/** One POST over mutual TLS. It follows no redirect, so the certificate goes to this address alone. */
export async function postMessage(
  url: string,
  { key, cert }: Credentials,
  message: string,
): Promise<{ status: number; text: string }> {
  const headers = { 'content-type': 'text/xml; charset=utf-8', soapaction: '""', connection: 'close' };
  const outgoing = request(url, {
    method: 'POST',
    headers,
    key,
    cert,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // Once the answer has begun, its own stream reports the failure; unheard, this one would end the process.
  outgoing.on('error', () => undefined);
  const [response] = (await once(outgoing.end(message), 'response')) as [IncomingMessage];
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_ANSWER_BYTES) throw new Error('The answer is too large');
    chunks.push(chunk);
  }
  return { status: response.statusCode ?? 0, text: Buffer.concat(chunks).toString() };
}
