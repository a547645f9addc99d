/** The SOAP messages to AEAT's `SistemaFacturacion` service, and their answers. */
import type { Element } from '@xmldom/xmldom';
import type { Day } from '@platform/domain/dates';
import { elementsAt, parseXml, textAt } from '@platform/server/read-xml';
import { clip, element, serialise, XML_DECLARATION, type XmlElement } from '@platform/server/xml';
import { agencyDay } from './hash';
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

/** `lr` is the schema of the operation. */
const envelope = (schema: string, body: string): string =>
  `${XML_DECLARATION}<env:Envelope xmlns:env="http://schemas.xmlsoap.org/soap/envelope/" ` +
  `xmlns:lr="${SCHEMAS}/${schema}.xsd" xmlns:sf="${SCHEMAS}/SuministroInformacion.xsd">` +
  `<env:Body>${body}</env:Body></env:Envelope>`;

const taxpayer = ({ name, taxId }: Header): XmlElement =>
  sf('ObligadoEmision', [sf('NombreRazon', clip(name, 120)), sf('NIF', taxId)]);

/** The records go in as they were stored, byte for byte. */
export function writeMessage(header: Header, records: StoredRecord[]): string {
  const notices = [
    header.endsOn ? sf('FechaFinVeriFactu', agencyDay(header.endsOn)) : null,
    header.isIncident && sf('Incidencia', 'S'),
  ];
  const parts = [
    serialise(
      element('lr:Cabecera', [taxpayer(header), notices.some(Boolean) && sf('RemisionVoluntaria', notices)]),
    ),
    ...records.map(({ xml }) => `<lr:RegistroFactura>${xml}</lr:RegistroFactura>`),
  ];
  return envelope(
    'SuministroLR',
    `<lr:RegFactuSistemaFacturacion>${parts.join('')}</lr:RegFactuSistemaFacturacion>`,
  );
}

/** Asks what the tax agency holds under an invoice's number and date. It files by the month of the operation. */
export async function writeQuery(header: Header, { xml, code, date }: StoredRecord): Promise<string> {
  const operationDay = textAt(await parseXml(xml), 'FechaOperacion') || agencyDay(date);
  const query = element('lr:ConsultaFactuSistemaFacturacion', [
    element('lr:Cabecera', [sf('IDVersion', '1.0'), taxpayer(header)]),
    element('lr:FiltroConsulta', [
      element('lr:PeriodoImputacion', [
        sf('Ejercicio', operationDay.slice(6)),
        sf('Periodo', operationDay.slice(3, 5)),
      ]),
      element('lr:NumSerieFactura', code),
      element('lr:FechaExpedicionFactura', [sf('FechaExpedicionFactura', agencyDay(date))]),
    ]),
  ]);
  return envelope('ConsultaLR', serialise(query));
}

export type Verdict = Pick<StoredRecord, 'id' | 'state' | 'errorCode' | 'errorText' | 'receipt'>;

export interface Answer {
  verdicts: Verdict[];
  waitSeconds?: number;
  /** Why some or all of the records have no verdict. */
  failure?: string;
  /** A `Client` fault: the same message would be refused again. */
  isClientFault?: boolean;
}

const STATES = new Map<string, StoredRecord['state']>([
  ['Correcto', 'accepted'],
  ['AceptadoConErrores', 'accepted_with_errors'],
  ['Incorrecto', 'rejected'],
]);

function errorIn(source: Element | undefined): Pick<Verdict, 'errorCode' | 'errorText'> {
  const code = textAt(source, 'CodigoErrorRegistro');
  return {
    errorCode: /^\d{1,9}$/.test(code) ? Number(code) : null,
    errorText: clip(textAt(source, 'DescripcionErrorRegistro'), 1_500) || null,
  };
}

function verdictOn(
  { id }: StoredRecord,
  line: Element | undefined,
  receipt: string | null,
): Verdict | undefined {
  const state = STATES.get(textAt(line, 'EstadoRegistro'));
  return state && { id, state, receipt: state === 'rejected' ? null : receipt, ...errorIn(line) };
}

/** An answer that leaves a record out counts as no answer. */
export async function readAnswer(status: number, text: string, records: StoredRecord[]): Promise<Answer> {
  const root = await parseXml(text);
  const [fault] = elementsAt(root, 'Body/Fault');
  if (fault) {
    const isClientFault = /(^|:)Client(\.|$)/.test(textAt(fault, 'faultcode'));
    return { verdicts: [], failure: textAt(fault, 'faultstring') || 'SOAP fault', isClientFault };
  }
  const [body] = elementsAt(root, 'Body/RespuestaRegFactuSistemaFacturacion');
  const keyOf = (line: Element): string =>
    `${textAt(line, 'IDFactura/NumSerieFactura')} ${textAt(line, 'IDFactura/FechaExpedicionFactura')}`;
  const lines = new Map(elementsAt(body, 'RespuestaLinea').map((line) => [keyOf(line), line]));
  const receipt = textAt(body, 'CSV') || null;
  const verdicts = records.flatMap(
    (record) => verdictOn(record, lines.get(`${record.code} ${agencyDay(record.date)}`), receipt) ?? [],
  );
  if (verdicts.length < records.length)
    return { verdicts: [], failure: `Unreadable answer (HTTP ${status})` };
  const wait = textAt(body, 'TiempoEsperaEnvio');
  return { verdicts, waitSeconds: /^\d{1,4}$/.test(wait) ? Number(wait) : undefined };
}

/** The record that a query found, if any. Throws if the text is no answer to a query. */
export async function readHeldRecord(
  status: number,
  text: string,
): Promise<{ hash: string; verdict: Omit<Verdict, 'id'> } | undefined> {
  const root = await parseXml(text);
  const [body] = elementsAt(root, 'Body/RespuestaConsultaFactuSistemaFacturacion');
  if (!body) throw new Error(textAt(root, 'Body/Fault/faultstring') || `Unreadable answer (HTTP ${status})`);
  const [held] = elementsAt(body, 'RegistroRespuestaConsultaFactuSistemaFacturacion');
  if (!held) return undefined;
  const [standing] = elementsAt(held, 'EstadoRegistro');
  // The third state, `Anulado`, is that of an accepted annulment.
  const state = STATES.get(textAt(standing, 'EstadoRegistro')) ?? 'accepted';
  return {
    hash: textAt(held, 'DatosRegistroFacturacion/Huella'),
    verdict: { state, receipt: null, ...errorIn(standing) },
  };
}
