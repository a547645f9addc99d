import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const derive = (secret, salt, info, length: number) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** As a browser would, following RFC 8291 and RFC 8188. */
function decrypt({ ecdh, auth }, body: Buffer) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), sender]);
  const secret = derive(ecdh.computeSecret(sender), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The public key that signed the request (RFC 8292), or null if the signature is wrong. */
function signerOf(authorization: string) {
  const [, signed, signature, publicKey] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key, dsaEncoding: 'ieee-p1363' };
  return verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url'))
    ? publicKey
    : null;
}

/** A push service on loopback. Each device answers with its `status`, and holds what it has `received`. */
export async function startPushService() {
  const devices = [];
  const server = createServer(async (request, response) => {
    const device = devices[Number(request.url.slice(1))];
    const message = decrypt(device, await buffer(request));
    device.received.push({ ...message, signer: signerOf(request.headers.authorization) });
    response.writeHead(device.status, device.headers).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const service = {
    url: `http://127.0.0.1:${server.address().port}`,
    connections: 0,
    addDevice() {
      const [ecdh, auth] = [createECDH('prime256v1'), randomBytes(16)];
      const keys = { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') };
      const subscription = { endpoint: `${service.url}/${devices.length}`, keys };
      devices.push({ ecdh, auth, subscription, status: 201, received: [] });
      return devices.at(-1);
    },
    close: () => server.close().closeAllConnections(),
  };
  server.on('connection', () => (service.connections += 1));
  return service;
}
