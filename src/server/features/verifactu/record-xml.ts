/** A `RegistroAlta`, in the order of AEAT's SuministroInformacion.xsd. */
import { isSpain } from '@domain/addresses';
import { conflict } from '@domain/errors';
import type { Customer } from '@domain/invoicing/party';
import type { Exemption, VatGroup } from '@domain/invoicing/vat';
import { centsToDecimalText } from '@domain/numbers';
import type { Row } from '@domain/resource';
import type { invoices } from '@domain/resources/bills/invoices';
import type { VerifactuSettings } from '@domain/verifactu/settings';
import { countryOf, isEuVatNumber } from '@server/countries';
import { clip, element, serialise, type XmlChild, type XmlElement } from '@server/xml/xml';
import { version } from '../../../../package.json';
import { agencyDay, registrationHash, type HashedValues } from './hash';
import type { Chain, StoredRecord } from './tables';

export type Invoice = Row<typeof invoices>;

export const SYSTEM = { name: 'Tramoia', id: 'TR', version };
export const SCHEMAS =
  'https://www2.agenciatributaria.gob.es/static_files/common/internet/dep/aplicaciones/es/aeat/tike/cont/ws';

export const sf = (name: string, content: string | number | XmlChild[]): XmlElement =>
  element(`sf:${name}`, content);

const CORRECTIVE_TYPES = { price_or_law: 'R1', insolvency: 'R2', bad_debt: 'R3', other: 'R4' } as const;

const QUALIFICATIONS: Record<Exemption | 'outside_vat_territory', 'E1' | 'S2' | 'N1' | 'N2'> = {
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

/** Northern Ireland and Monaco are outside the EU, and have its VAT numbers. */
const EU_PREFIXES_ABROAD: Record<string, string> = { GB: 'XI', MC: 'FR' };
const ID_TYPES = { vatNumber: '02', foreignDocument: '04', notInCensus: '07' };
const MAX_ID_LENGTH = 20;

export interface Recipient extends Pick<Customer, 'name' | 'taxId' | 'country'> {
  notInCensus?: boolean;
}

function recipientId({ taxId, country, notInCensus }: Recipient): XmlElement {
  const id = taxId ?? '';
  const other = (type: string, countryCode?: string): XmlElement =>
    sf('IDOtro', [countryCode ? sf('CodigoPais', countryCode) : null, sf('IDType', type), sf('ID', id)]);
  if (id.length > MAX_ID_LENGTH) throw conflict('verifactu_customer_unidentified');
  const place = countryOf({ country, taxId });
  // Outside the EU, an ID can look like a member state's by chance.
  const isOutsideEu = place && !place.inEu && EU_PREFIXES_ABROAD[place.alpha2] !== id.slice(0, 2);
  if (isEuVatNumber(id) && !isOutsideEu) return other(ID_TYPES.vatNumber);
  if (isSpain(country) && /^[A-Z\d]\d{7}[A-Z\d]$/.test(id))
    return notInCensus ? other(ID_TYPES.notInCensus, 'ES') : sf('NIF', id);
  const countryCode = place?.alpha2;
  if (!countryCode || countryCode === 'ES') throw conflict('verifactu_customer_unidentified');
  return other(ID_TYPES.foreignDocument, countryCode);
}

/** Exempt and non-subject lines omit the rate and the tax; a reverse charge states both as zero. */
function breakdownLine({ vatRate, exemption, baseCents, vatCents }: VatGroup): XmlElement {
  const qualification = exemption ? QUALIFICATIONS[exemption] : 'S1';
  const isTaxed = qualification.startsWith('S');
  return sf('DetalleDesglose', [
    sf('Impuesto', '01'),
    sf('ClaveRegimen', '01'),
    sf(qualification === 'E1' ? 'OperacionExenta' : 'CalificacionOperacion', qualification),
    isTaxed && sf('TipoImpositivo', vatRate),
    sf('BaseImponibleOimporteNoSujeto', centsToDecimalText(baseCents)),
    isTaxed && sf('CuotaRepercutida', centsToDecimalText(vatCents)),
  ]);
}

const invoiceId = (taxId: string, { code, date }: Pick<Invoice, 'code' | 'date'>): XmlElement[] => [
  sf('IDEmisorFactura', taxId),
  sf('NumSerieFactura', clip(code ?? '', 60)),
  sf('FechaExpedicionFactura', agencyDay(date ?? '')),
];

const system = (settings: VerifactuSettings, installation: string): XmlElement =>
  sf('SistemaInformatico', [
    sf('NombreRazon', settings.makerName ?? ''),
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

export interface RecordSource {
  invoice: Invoice;
  original?: Invoice;
  recipient: Recipient;
  /** Makes it a `Subsanacion`, with this `RechazoPrevio` unless it is `N`. */
  amendment?: 'N' | 'S' | 'X';
  settings: VerifactuSettings;
  chain: Chain;
  previous?: Pick<StoredRecord, 'code' | 'date' | 'hash'>;
  timestamp: string;
}

export function writeRecord(source: RecordSource): { xml: string; hash: string } {
  const { invoice, original, recipient, amendment, chain, previous, timestamp } = source;
  const values = invoiceValues(invoice);
  const hash = registrationHash({
    ...values,
    Huella: previous?.hash ?? '',
    FechaHoraHusoGenRegistro: timestamp,
  });
  const { serviceDate, date } = invoice;
  const record = sf('RegistroAlta', [
    sf('IDVersion', '1.0'),
    sf('IDFactura', invoiceId(chain.issuerTaxId, invoice)),
    sf('NombreRazonEmisor', clip(invoice.issuer?.name ?? '', 120)),
    amendment && sf('Subsanacion', 'S'),
    amendment && amendment !== 'N' && sf('RechazoPrevio', amendment),
    sf('TipoFactura', values.TipoFactura),
    original && sf('TipoRectificativa', 'I'),
    original &&
      sf('FacturasRectificadas', [
        sf('IDFacturaRectificada', invoiceId(original.issuer?.taxId ?? chain.issuerTaxId, original)),
      ]),
    serviceDate && serviceDate !== date ? sf('FechaOperacion', agencyDay(serviceDate)) : null,
    sf('DescripcionOperacion', clip(invoice.concept, 500)),
    sf('Destinatarios', [
      sf('IDDestinatario', [sf('NombreRazon', clip(recipient.name, 120)), recipientId(recipient)]),
    ]),
    sf('Desglose', (invoice.vatBreakdown ?? []).map(breakdownLine)),
    sf('CuotaTotal', values.CuotaTotal),
    sf('ImporteTotal', values.ImporteTotal),
    sf('Encadenamiento', [
      previous
        ? sf('RegistroAnterior', [...invoiceId(chain.issuerTaxId, previous), sf('Huella', previous.hash)])
        : sf('PrimerRegistro', 'S'),
    ]),
    system(source.settings, chain.installation),
    sf('FechaHoraHusoGenRegistro', timestamp),
    sf('TipoHuella', '01'),
    sf('Huella', hash),
  ]);
  const attributes = { 'xmlns:sf': `${SCHEMAS}/SuministroInformacion.xsd` };
  return { xml: serialise({ ...record, attributes }), hash };
}
