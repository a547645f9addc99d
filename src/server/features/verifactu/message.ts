/** The SOAP message to AEAT's `SistemaFacturacion` service, and its answer. */
import type { Element } from '@xmldom/xmldom';
import type { Day } from '@domain/dates';
import { clip, element, serialise, XML_DECLARATION } from '@server/xml/xml';
import { agencyDay } from './hash';
import { elementsAt, parseXml, textAt } from './read-xml';
import { SCHEMAS, sf } from './record-xml';
import type { StoredRecord } from './tables';

export interface Header {
  name: string;
  taxId: string;
  /** Some of the records could not be sent in time. */
  isIncident: boolean;
  /** The last day on which records will be sent, once the organisation has decided to stop. */
  endsOn?: Day;
}

const NAMESPACES = [
  'xmlns:env="http://schemas.xmlsoap.org/soap/envelope/"',
  `xmlns:lr="${SCHEMAS}/SuministroLR.xsd"`,
  `xmlns:sf="${SCHEMAS}/SuministroInformacion.xsd"`,
].join(' ');

/** The records go in as they were stored, byte for byte. */
export function writeMessage({ name, taxId, isIncident, endsOn }: Header, records: StoredRecord[]): string {
  const notices = [
    endsOn ? sf('FechaFinVeriFactu', agencyDay(endsOn)) : null,
    isIncident && sf('Incidencia', 'S'),
  ];
  const header = element('lr:Cabecera', [
    sf('ObligadoEmision', [sf('NombreRazon', clip(name, 120)), sf('NIF', taxId)]),
    notices.some(Boolean) && sf('RemisionVoluntaria', notices),
  ]);
  return [
    `${XML_DECLARATION}<env:Envelope ${NAMESPACES}><env:Body><lr:RegFactuSistemaFacturacion>`,
    serialise(header),
    ...records.map(({ xml }) => `<lr:RegistroFactura>${xml}</lr:RegistroFactura>`),
    '</lr:RegFactuSistemaFacturacion></env:Body></env:Envelope>',
  ].join('');
}

export type Verdict = Pick<StoredRecord, 'id' | 'state' | 'errorCode' | 'errorText' | 'receipt'>;

export type Answer =
  | { verdicts: Verdict[]; waitSeconds?: number }
  /** `isOurs` is a `Client` fault: the same message would be refused again. */
  | { failure: string; isOurs?: boolean };

const STATES = new Map<string, StoredRecord['state']>([
  ['Correcto', 'accepted'],
  ['AceptadoConErrores', 'accepted_with_errors'],
  ['Incorrecto', 'rejected'],
]);
const STORED_STATES = new Map<string, StoredRecord['state']>([
  ['Correcta', 'accepted'],
  ['AceptadaConErrores', 'accepted_with_errors'],
]);

function errorIn(source: Element | undefined): Pick<Verdict, 'errorCode' | 'errorText'> {
  const code = textAt(source, 'CodigoErrorRegistro');
  return {
    errorCode: /^\d{1,9}$/.test(code) ? Number(code) : null,
    errorText: clip(textAt(source, 'DescripcionErrorRegistro'), 1_500) || null,
  };
}

function verdictOn(
  record: StoredRecord,
  line: Element | undefined,
  receipt: string | null,
): Verdict | undefined {
  const [duplicate] = elementsAt(line, 'RegistroDuplicado');
  const stored = STORED_STATES.get(textAt(duplicate, 'EstadoRegistroDuplicado'));
  // A duplicate of a record that went before means that it arrived and its answer was lost.
  // On a first attempt it means that some other invoice has this number, which is a true rejection.
  if (stored && record.attempts > 0)
    return { id: record.id, state: stored, receipt: null, ...errorIn(duplicate) };
  const state = STATES.get(textAt(line, 'EstadoRegistro'));
  return state && { id: record.id, state, receipt: state === 'rejected' ? null : receipt, ...errorIn(line) };
}

/** `records` are as they stood before this attempt. An answer that leaves one out counts as no answer. */
export async function readAnswer(status: number, text: string, records: StoredRecord[]): Promise<Answer> {
  const root = await parseXml(text);
  const [fault] = elementsAt(root, 'Body/Fault');
  if (fault) {
    const isOurs = /(^|:)Client(\.|$)/.test(textAt(fault, 'faultcode'));
    return { failure: textAt(fault, 'faultstring') || 'SOAP fault', isOurs };
  }
  const [body] = elementsAt(root, 'Body/RespuestaRegFactuSistemaFacturacion');
  const keyOf = (line: Element): string =>
    `${textAt(line, 'IDFactura/NumSerieFactura')} ${textAt(line, 'IDFactura/FechaExpedicionFactura')}`;
  const lines = new Map(elementsAt(body, 'RespuestaLinea').map((line) => [keyOf(line), line]));
  const receipt = textAt(body, 'CSV') || null;
  const verdicts = records.flatMap(
    (record) => verdictOn(record, lines.get(`${record.code} ${agencyDay(record.date)}`), receipt) ?? [],
  );
  if (verdicts.length < records.length) return { failure: `Unreadable answer (HTTP ${status})` };
  const wait = textAt(body, 'TiempoEsperaEnvio');
  return { verdicts, waitSeconds: /^\d{1,4}$/.test(wait) ? Number(wait) : undefined };
}
