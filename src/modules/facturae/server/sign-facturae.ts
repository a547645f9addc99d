/** An enveloped XAdES-EPES signature under version 3.1 of the Facturae signing policy. */
import { createPrivateKey, randomUUID, X509Certificate } from 'node:crypto';
import * as xmldom from '@xmldom/xmldom';
import * as xades from 'xadesjs';
import xpath from 'xpath';
import { issuerName, type Credentials } from '@modules/certificate/server';

const RSA_SHA256 = { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' };

const POLICY = {
  identifier: {
    value:
      'http://www.facturae.es/politica_de_firma_formato_facturae/politica_de_firma_formato_facturae_v3_1.pdf',
    description: 'Política de Firma FacturaE v3.1',
  },
  hash: 'SHA-1',
  digestValue: 'Ohixl6upD6av8N7pEvDABhEL6hM=',
};

xades.setNodeDependencies({ ...xmldom, xpath });
xades.Application.setEngine('node', crypto);

class FacturaeSignature extends xades.SignedXml {
  /** XMLDSig wants the serial number in decimal, and the issuer as RFC 4514 writes it. */
  protected override async ApplySigningCertificate(base64: string): Promise<void> {
    await super.ApplySigningCertificate(base64);
    const { raw, serialNumber } = new X509Certificate(Buffer.from(base64, 'base64'));
    this.SignedProperties.SignedSignatureProperties.SigningCertificate.ForEach(({ IssuerSerial }) => {
      IssuerSerial.X509IssuerName = issuerName(raw);
      IssuerSerial.X509SerialNumber = BigInt(`0x${serialNumber}`).toString();
    });
  }
}

export async function signFacturae(xml: string, { key, cert }: Credentials, now: Date): Promise<string> {
  const pkcs8 = createPrivateKey(key).export({ type: 'pkcs8', format: 'der' });
  const signingKey = await crypto.subtle.importKey('pkcs8', pkcs8, RSA_SHA256, false, ['sign']);
  const holder = new X509Certificate(cert).raw.toString('base64');
  const keyInfoId = `KeyInfo-${randomUUID()}`;
  const { hash } = RSA_SHA256;

  const signer = new FacturaeSignature();
  signer.XmlSignature.KeyInfo.Id = keyInfoId;
  const signature = await signer.Sign(RSA_SHA256, signingKey, xades.Parse(xml), {
    // The policy has the certificate signed along with the invoice.
    references: [
      { uri: '', hash, transforms: ['enveloped'] },
      { uri: `#${keyInfoId}`, hash },
    ],
    x509: [holder],
    signingCertificate: holder,
    signingTime: { value: now },
    policy: POLICY,
    signerRole: { claimed: ['emisor'] },
  });
  // Into our own text: writing the parsed invoice out again could alter its line ends, and with them its digest.
  const end = xml.lastIndexOf('</');
  return xml.slice(0, end) + signature.toString() + xml.slice(end);
}
