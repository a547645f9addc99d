/** A `RegistroAlta` or a `RegistroAnulacion`, in the order of AEAT's SuministroInformacion.xsd. */
import type { Exemption, invoices, VatGroup } from '@modules/invoices';
import { centsToDecimalText, sum } from '@platform/domain/numbers';
import { hasSpanishForm } from '@platform/domain/party';
import type { Row } from '@platform/domain/resource';
import { clip, element, serialise, type XmlChild, type XmlElement } from '@platform/server/xml';
import { version } from '../../../../package.json';
import type { Recipient } from '../domain/records';
import type { VerifactuSettings } from '../domain/settings';
import { agencyDay, annulmentHash, registrationHash, type HashedValues } from './hash';
import { identityOf, type Identity } from './recipient';
import type { Chain, StoredRecord } from './tables';

export type Invoice = Row<typeof invoices>;

export const SYSTEM = { name: 'Tramoia', id: 'TR', version };
export const SCHEMAS =
  'https://www2.agenciatributaria.gob.es/static_files/common/internet/dep/aplicaciones/es/aeat/tike/cont/ws';

export const sf = (name: string, content: string | number | XmlChild[]): XmlElement =>
  element(`sf:${name}`, content);

export const CORRECTIVE_TYPES = {
  price_or_law: 'R1',
  insolvency: 'R2',
  bad_debt: 'R3',
  other: 'R4',
} as const;

const QUALIFICATIONS: Record<Exemption, 'E1' | 'S2' | 'N1' | 'N2'> = {
  exempt_education: 'E1',
  exempt_culture: 'E1',
  exempt_authors: 'E1',
  exempt_other: 'E1',
  reverse_charge: 'S2',
  eu_services: 'N2',
  non_eu_services: 'N2',
  outside_vat_territory: 'N2',
  not_subject: 'N1',
};

/** Validations, 3.1.3, point 1: printable ASCII, without five marks. */
const isValidCode = (code: string): boolean => /^[ -~]+$/.test(code) && !/["'<>=]/.test(code);

function recipientId(recipient: Recipient): XmlElement {
  // `recordProblems` has refused a recipient without an identity.
  const { type, id, country } = identityOf(recipient) as Identity;
  return type === 'NIF'
    ? sf('NIF', id)
    : sf('IDOtro', [country ? sf('CodigoPais', country) : null, sf('IDType', type), sf('ID', id)]);
}

export const taxTreatment = ({
  vatRate,
  exemption,
}: VatGroup): { regime: string; qualification: string; vatRate: number } => ({
  // AEAT's developer FAQ 23: a service located in the Canaries, Ceuta or Melilla has a regime of its own.
  regime: exemption === 'outside_vat_territory' ? '08' : '01',
  qualification: exemption ? QUALIFICATIONS[exemption] : 'S1',
  vatRate,
});

/**
 * Exemptions that the tax agency does not tell apart share a line, which keeps within the schema's twelve.
 * Exempt and non-subject lines omit the rate and the tax; a reverse charge states both as zero.
 */
function breakdown(groups: VatGroup[]): XmlElement[] {
  const keyOf = (group: VatGroup): string => Object.values(taxTreatment(group)).join();
  return [...new Map(groups.map((group) => [keyOf(group), taxTreatment(group)]))].map(
    ([key, { regime, qualification, vatRate }]) => {
      const alike = groups.filter((group) => keyOf(group) === key);
      const total = (name: 'baseCents' | 'vatCents'): string =>
        centsToDecimalText(sum(alike.map((group) => group[name])));
      const isTaxed = qualification.startsWith('S');
      return sf('DetalleDesglose', [
        sf('Impuesto', '01'),
        sf('ClaveRegimen', regime),
        sf(qualification === 'E1' ? 'OperacionExenta' : 'CalificacionOperacion', qualification),
        isTaxed && sf('TipoImpositivo', vatRate),
        sf('BaseImponibleOimporteNoSujeto', total('baseCents')),
        isTaxed && sf('CuotaRepercutida', total('vatCents')),
      ]);
    },
  );
}

const invoiceId = (
  taxId: string,
  { code, date }: Pick<Invoice, 'code' | 'date'>,
  suffix = '',
): XmlElement[] => [
  sf(`IDEmisorFactura${suffix}`, taxId),
  sf(`NumSerieFactura${suffix}`, clip(code ?? '', 60)),
  sf(`FechaExpedicionFactura${suffix}`, agencyDay(date ?? '')),
];

/** An invoice from before VERI*FACTU was on may name its issuer by an ID that the schema refuses. */
const originalIssuer = ({ issuer }: Invoice): string | undefined =>
  issuer?.taxId && hasSpanishForm(issuer.taxId) ? issuer.taxId : undefined;

const system = (settings: VerifactuSettings, installation: string): XmlElement =>
  sf('SistemaInformatico', [
    sf('NombreRazon', clip(settings.makerName ?? '', 120)),
    sf('NIF', settings.makerTaxId ?? ''),
    sf('NombreSistemaInformatico', SYSTEM.name),
    sf('IdSistemaInformatico', SYSTEM.id),
    sf('Version', SYSTEM.version),
    sf('NumeroInstalacion', installation),
    sf('TipoUsoPosibleSoloVerifactu', 'S'),
    sf('TipoUsoPosibleMultiOT', 'N'),
    sf('IndicadorMultiplesOT', 'N'),
  ]);

/** What the hash takes from the invoice. The total is base plus VAT: the retention is no part of a record. */
export const invoiceValues = (
  invoice: Invoice,
): Omit<HashedValues, 'Huella' | 'FechaHoraHusoGenRegistro'> => ({
  IDEmisorFactura: invoice.issuer?.taxId ?? '',
  NumSerieFactura: invoice.code ?? '',
  FechaExpedicionFactura: agencyDay(invoice.date ?? ''),
  TipoFactura: invoice.correctionCause ? CORRECTIVE_TYPES[invoice.correctionCause] : 'F1',
  CuotaTotal: centsToDecimalText(invoice.vatCents),
  ImporteTotal: centsToDecimalText(invoice.taxBaseCents + invoice.vatCents),
});

/** Where a record joins its chain. */
export interface Link {
  settings: VerifactuSettings;
  chain: Chain;
  previous?: Pick<StoredRecord, 'code' | 'date' | 'hash'>;
  timestamp: string;
}

export type WrittenRecord = Pick<StoredRecord, 'xml' | 'hash'>;

const hashedValues = (invoice: Invoice, { previous, timestamp }: Link): HashedValues => ({
  ...invoiceValues(invoice),
  Huella: previous?.hash ?? '',
  FechaHoraHusoGenRegistro: timestamp,
});

/** Both kinds of record open and close alike. */
function writeRecord(name: string, content: XmlChild[], hash: string, link: Link): WrittenRecord {
  const { settings, chain, previous, timestamp } = link;
  const record = sf(name, [
    sf('IDVersion', '1.0'),
    ...content,
    sf('Encadenamiento', [
      previous
        ? sf('RegistroAnterior', [...invoiceId(chain.issuerTaxId, previous), sf('Huella', previous.hash)])
        : sf('PrimerRegistro', 'S'),
    ]),
    system(settings, chain.installation),
    sf('FechaHoraHusoGenRegistro', timestamp),
    sf('TipoHuella', '01'),
    sf('Huella', hash),
  ]);
  const attributes = { 'xmlns:sf': `${SCHEMAS}/SuministroInformacion.xsd` };
  return { xml: serialise({ ...record, attributes }), hash };
}

export interface Registration {
  invoice: Invoice;
  original?: Invoice;
  recipient: Recipient;
  /** Makes it a `Subsanacion`, with this `RechazoPrevio` unless it is `N`. */
  amendment?: 'N' | 'S' | 'X';
}

export function writeRegistration(
  { invoice, original, recipient, amendment }: Registration,
  link: Link,
): WrittenRecord {
  const { issuerTaxId } = link.chain;
  const values = hashedValues(invoice, link);
  const { serviceDate, date } = invoice;
  const content = [
    sf('IDFactura', invoiceId(issuerTaxId, invoice)),
    sf('NombreRazonEmisor', clip(invoice.issuer?.name ?? '', 120)),
    amendment && sf('Subsanacion', 'S'),
    amendment && amendment !== 'N' && sf('RechazoPrevio', amendment),
    sf('TipoFactura', values.TipoFactura),
    original && sf('TipoRectificativa', 'I'),
    // Optional, so it is left out where another program's code has characters that would be rejected.
    original &&
      isValidCode(original.code ?? '') &&
      sf('FacturasRectificadas', [
        sf('IDFacturaRectificada', invoiceId(originalIssuer(original) ?? issuerTaxId, original)),
      ]),
    serviceDate && serviceDate !== date ? sf('FechaOperacion', agencyDay(serviceDate)) : null,
    sf('DescripcionOperacion', clip(invoice.concept, 500)),
    sf('Destinatarios', [
      sf('IDDestinatario', [sf('NombreRazon', clip(recipient.name, 120)), recipientId(recipient)]),
    ]),
    sf('Desglose', breakdown(invoice.vatBreakdown ?? [])),
    sf('CuotaTotal', values.CuotaTotal),
    sf('ImporteTotal', values.ImporteTotal),
  ];
  return writeRecord('RegistroAlta', content, registrationHash(values), link);
}

export interface Annulment {
  invoice: Invoice;
  /** The tax agency holds a record of the invoice. */
  isHeld: boolean;
  /** It refused the last annulment. */
  wasRefused: boolean;
  reason?: string;
}

export function writeAnnulment({ invoice, isHeld, wasRefused }: Annulment, link: Link): WrittenRecord {
  const content = [
    sf('IDFactura', invoiceId(link.chain.issuerTaxId, invoice, 'Anulada')),
    !isHeld && sf('SinRegistroPrevio', 'S'),
    wasRefused && sf('RechazoPrevio', 'S'),
  ];
  return writeRecord('RegistroAnulacion', content, annulmentHash(hashedValues(invoice, link)), link);
}
