import { createPrivateKey, X509Certificate, type KeyObject } from 'node:crypto';
import type Forge from 'node-forge';
import { invalid } from '@platform/domain/errors';

export interface KeyAndChain {
  /** PKCS#8 PEM. */
  key: string;
  /** PEM certificates: the holder's first, then each issuer that the file carried. */
  chain: string[];
}

/** Node's own OpenSSL refuses RC2, which the FNMT's tools and older Windows still export with. */
function openBags(forge: typeof Forge, content: Buffer, password: string): Forge.pkcs12.Bag[] {
  const open = (secret: string, { checkMac }: { checkMac: boolean }): Forge.pkcs12.Bag[] => {
    const pfx = forge.asn1.fromDer(content.toString('binary'));
    if (!checkMac) pfx.value = pfx.value.slice(0, 2);
    return forge.pkcs12.pkcs12FromAsn1(pfx, false, secret).safeContents.flatMap(({ safeBags }) => safeBags);
  };
  try {
    return open(password, { checkMac: true });
  } catch (error) {
    if (String(error).includes('MAC could not be verified'))
      throw invalid({ password: 'certificate_wrong_password' });
  }
  try {
    // The MAC takes the password as UTF-16 and AES takes it as UTF-8. Forge passes one string to both, so `ñ` fails.
    return open(Buffer.from(password).toString('binary'), { checkMac: false });
  } catch {
    throw invalid({ file: 'certificate_unreadable' });
  }
}

function chainFrom(holder: X509Certificate, others: X509Certificate[]): X509Certificate[] {
  const rest = others.filter((other) => other.fingerprint256 !== holder.fingerprint256);
  const issuer = rest.find((other) => holder.checkIssued(other));
  return issuer ? [holder, ...chainFrom(issuer, rest)] : [holder];
}

export async function readPkcs12(content: Buffer, password: string): Promise<KeyAndChain> {
  const { default: forge } = await import('node-forge');
  const bags = openBags(forge, content, password);
  // Forge decodes RSA alone, which is also all that the Facturae signing policy admits.
  const keys = bags.flatMap(({ key }): KeyObject[] =>
    key ? [createPrivateKey(forge.pki.privateKeyToPem(key))] : [],
  );
  const certificates = bags
    .filter(({ type }) => type === forge.pki.oids.certBag)
    .map(({ cert, asn1 }) => forge.asn1.toDer(cert ? forge.pki.certificateToAsn1(cert) : asn1))
    .map((der) => new X509Certificate(Buffer.from(der.getBytes(), 'binary')));

  for (const key of keys) {
    const holder = certificates.find((certificate) => certificate.checkPrivateKey(key));
    if (!holder) continue;
    return {
      key: key.export({ type: 'pkcs8', format: 'pem' }).toString(),
      chain: chainFrom(holder, certificates).map(String),
    };
  }
  throw invalid({ file: 'certificate_without_key' });
}
