import { generateKeyPairSync, randomBytes } from 'node:crypto';
import forge from 'node-forge';
import { expect } from 'vitest';

const CERTIFICATE_PASSWORD = 'made-up pass 4 the p12';

const keyPairs = new Map();

/** Making an RSA key is slow, so each role has one for the whole test file. */
function keysFor(role: string) {
  if (!keyPairs.has(role)) {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const key = forge.pki.privateKeyFromPem(privateKey.export({ type: 'pkcs1', format: 'pem' }));
    keyPairs.set(role, { key, publicKey: forge.pki.setRsaPublicKey(key.n, key.e) });
  }
  return keyPairs.get(role);
}

function issue(
  role: string,
  subject,
  extensions,
  { issuer, from = '2020-01-01', until = '2049-01-01' } = {},
) {
  const { key, publicKey } = keysFor(role);
  const certificate = forge.pki.createCertificate();
  certificate.publicKey = publicKey;
  certificate.serialNumber = `48${randomBytes(15).toString('hex')}`;
  certificate.validity = { notBefore: new Date(from), notAfter: new Date(until) };
  const name = subject.map(([type, value]) => ({ type, value, valueTagClass: forge.asn1.Type.UTF8 }));
  certificate.setSubject(name);
  certificate.setIssuer(issuer?.name ?? name);
  certificate.setExtensions(extensions);
  certificate.sign(issuer?.key ?? key, forge.md.sha256.create());
  return { certificate, key, name };
}

const COUNTRY = '2.5.4.6';
const ORGANISATION = '2.5.4.10';
const ORGANISATION_ID = '2.5.4.97';
const COMMON_NAME = '2.5.4.3';

let madeAuthority;
const authority = () =>
  (madeAuthority ??= issue(
    'authority',
    [
      [COUNTRY, 'ES'],
      [ORGANISATION, 'Fábrica Inventada, S.A.'],
      [COMMON_NAME, 'AC Representación Inventada'],
    ],
    [
      { name: 'basicConstraints', cA: true },
      { name: 'keyUsage', keyCertSign: true },
    ],
  ));

const asPem = ({ certificate, key }) => ({
  key: forge.pki.privateKeyToPem(key),
  cert: forge.pki.certificateToPem(certificate),
  ca: forge.pki.certificateToPem(authority().certificate),
});

/** A representative's certificate from a made-up authority: `{ p12, password }`, and `{ key, cert, ca }` as PEM. */
export function makeCertificate({
  name = '00000014Z UXÍA NÚÑEZ (R: F99999021)',
  taxId = 'F99999021',
  password = CERTIFICATE_PASSWORD,
  ...validity
} = {}) {
  const holder = issue(
    'holder',
    [
      [COUNTRY, 'ES'],
      [ORGANISATION_ID, `VATES-${taxId}`],
      [COMMON_NAME, name],
    ],
    [
      { name: 'keyUsage', digitalSignature: true, nonRepudiation: true, keyEncipherment: true },
      { name: 'extKeyUsage', clientAuth: true },
    ],
    { issuer: authority(), ...validity },
  );
  const pem = asPem(holder);
  // Read back, as forge cannot otherwise pack a name with accents. The authority goes first, as Windows puts it.
  const chain = [pem.ca, pem.cert].map((each) => forge.pki.certificateFromPem(each));
  const pfx = forge.pkcs12.toPkcs12Asn1(holder.key, chain, password, { algorithm: '3des', count: 64 });
  return { ...pem, password, p12: Buffer.from(forge.asn1.toDer(pfx).getBytes(), 'binary') };
}

/** `{ key, cert, ca }` for an HTTPS server on loopback, from the same authority. */
export const makeServerCertificate = () =>
  asPem(
    issue(
      'server',
      [[COMMON_NAME, 'localhost']],
      [
        { name: 'extKeyUsage', serverAuth: true },
        {
          name: 'subjectAltName',
          altNames: [
            { type: 2, value: 'localhost' },
            { type: 7, ip: '127.0.0.1' },
          ],
        },
      ],
      { issuer: authority() },
    ),
  );

export async function installCertificate(app, options?) {
  const made = makeCertificate(options);
  const { password, p12 } = made;
  const { status, body } = await app.admin.postFile('/api/certificate', 'made-up.p12', p12, { password });
  expect(status, JSON.stringify(body)).toBe(200);
  return made;
}

/** A self-signed certificate as PEM, for a name given as `[OID, value]` pairs. */
export const makeAuthority = (subject) =>
  forge.pki.certificateToPem(issue('authority', subject, []).certificate);
