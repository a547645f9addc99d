import forge from 'node-forge';

const { asn1 } = forge;
type Node = forge.asn1.Asn1;

/** RFC 4514, section 3: the only keywords that every reader must know. */
const KEYWORDS: Record<string, string> = {
  '2.5.4.3': 'CN',
  '2.5.4.6': 'C',
  '2.5.4.7': 'L',
  '2.5.4.8': 'ST',
  '2.5.4.9': 'STREET',
  '2.5.4.10': 'O',
  '2.5.4.11': 'OU',
  '0.9.2342.19200300.100.1.1': 'UID',
  '0.9.2342.19200300.100.1.25': 'DC',
};
const TEXT_TYPES = [asn1.Type.UTF8, asn1.Type.PRINTABLESTRING, asn1.Type.IA5STRING];

const childrenOf = (node: Node | undefined): Node[] => node?.value as Node[];

/** Section 2.4: any other attribute goes as its OID, with its encoded value in hexadecimal. */
function attributeText(attribute: Node): string {
  const [type, value] = attribute.value as [Node, Node];
  const oid = asn1.derToOid(type.value as string);
  const keyword = KEYWORDS[oid];
  if (!keyword || !TEXT_TYPES.includes(value.type)) return `${keyword ?? oid}=#${asn1.toDer(value).toHex()}`;
  const text = Buffer.from(value.value as string, 'binary').toString();
  return `${keyword}=${text.replace(/["+,;<>\\]|^[ #]| $/g, '\\$&')}`;
}

/** The issuer of a DER certificate as RFC 4514 writes it: the last part first. */
export function issuerName(certificate: Buffer): string {
  const [signed] = childrenOf(asn1.fromDer(certificate.toString('binary')));
  // After the serial number and the algorithm. The version before them is optional, and has a tag of its own.
  const issuer = childrenOf(signed).filter(({ tagClass }) => tagClass === asn1.Class.UNIVERSAL)[2];
  return childrenOf(issuer)
    .map((part) => childrenOf(part).map(attributeText).join('+'))
    .reverse()
    .join(',');
}
