import { once } from 'node:events';
import { createServer } from 'node:https';
import { makeServerCertificate } from './certificate';

const SCHEMAS =
  'https://www2.agenciatributaria.gob.es/static_files/common/internet/dep/aplicaciones/es/aeat/tike/cont/ws';

const envelope = (body: string) =>
  `<?xml version="1.0" encoding="UTF-8"?><e:Envelope xmlns:e="http://schemas.xmlsoap.org/soap/envelope/"><e:Body>${body}</e:Body></e:Envelope>`;

export const soapFault = (code: string, text: string) =>
  envelope(`<e:Fault><faultcode>e:${code}</faultcode><faultstring>${text}</faultstring></e:Fault>`);

/** The text of each element of this name. */
export const valuesOf = (xml: string, name: string) =>
  [...xml.matchAll(new RegExp(`<sf:${name}>(.*?)</sf:${name}>`, 'gs'))].map((match) => match[1]);

export const isQuery = (xml: string) => xml.includes('ConsultaFactuSistemaFacturacion');

const invoiceIdIn = (record: string) => valuesOf(record, 'IDFactura')[0].replaceAll('Anulada', '');

const error = (prefix: string, code: number) =>
  `<${prefix}:CodigoErrorRegistro>${code}</${prefix}:CodigoErrorRegistro><${prefix}:DescripcionErrorRegistro>Error ${code}</${prefix}:DescripcionErrorRegistro>`;

/**
 * A stand-in for the tax agency on loopback. It demands a client certificate from the tests' authority,
 * remembers what it has stored, and answers queries on it, and holds later records to the flags of AEAT's validations, section 6.
 */
export async function startTaxAgency() {
  const identity = makeServerCertificate();
  const stored = new Map();
  const agency = {
    ca: identity.ca,
    url: '',
    /** `{ xml, client, answer }` for each message that got through the handshake. */
    messages: [],
    waitSeconds: 60,
    /** By invoice code: the error that its next record gets. Those from 2000 to 2999 are stored all the same. */
    errors: new Map(),
    /** Replacements for the next replies: `(response, answer) => …`, where `answer()` processes the message. */
    mishaps: [],
    /** By invoice code: the record that it holds. */
    stored,
    /** A message that matches draws a `Client` fault. */
    refuses: undefined,
    close: () => new Promise((done) => server.close(done)),
  };

  function verdictOn(record: string) {
    const isAnnulment = record.includes('RegistroAnulacion');
    const [code] = valuesOf(record, isAnnulment ? 'NumSerieFacturaAnulada' : 'NumSerieFactura');
    const expectsStored = isAnnulment
      ? !record.includes('<sf:SinRegistroPrevio>S')
      : record.includes('<sf:Subsanacion>S') && !record.includes('<sf:RechazoPrevio>X');
    if (stored.has(code) && !expectsStored) {
      const duplicate =
        '<sf:IdPeticionRegistroDuplicado>1</sf:IdPeticionRegistroDuplicado><sf:EstadoRegistroDuplicado>Correcta</sf:EstadoRegistroDuplicado>';
      return ['Incorrecto', `${error('r', 3000)}<r:RegistroDuplicado>${duplicate}</r:RegistroDuplicado>`];
    }
    if (!stored.has(code) && expectsStored) return ['Incorrecto', error('r', 3002)];
    const problem = agency.errors.get(code);
    agency.errors.delete(code);
    if (problem < 2000) return ['Incorrecto', error('r', problem)];
    stored.set(code, record);
    return problem ? ['AceptadoConErrores', error('r', problem)] : ['Correcto', ''];
  }

  function answerToQuery(xml: string) {
    const held = stored.get(/<lr:NumSerieFactura>(.*?)</.exec(xml)[1]);
    const [year, month] = ['Ejercicio', 'Periodo'].map((name) => valuesOf(xml, name)[0]);
    const [day] = ['FechaOperacion', 'FechaExpedicionFactura'].flatMap((name) => valuesOf(held ?? '', name));
    const found = day?.endsWith(`${month}-${year}`)
      ? `<r:RegistroRespuestaConsultaFactuSistemaFacturacion><r:IDFactura>${invoiceIdIn(held)}</r:IDFactura>` +
        `<r:DatosRegistroFacturacion><r:Huella>${valuesOf(held, 'Huella').at(-1)}</r:Huella></r:DatosRegistroFacturacion>` +
        '<r:EstadoRegistro><r:TimestampUltimaModificacion>2026-10-07T12:00:00+02:00</r:TimestampUltimaModificacion>' +
        `<r:EstadoRegistro>${held.includes('RegistroAnulacion') ? 'Anulado' : 'Correcto'}</r:EstadoRegistro></r:EstadoRegistro>` +
        '</r:RegistroRespuestaConsultaFactuSistemaFacturacion>'
      : '';
    return envelope(
      `<r:RespuestaConsultaFactuSistemaFacturacion xmlns:r="${SCHEMAS}/RespuestaConsultaLR.xsd" xmlns:sf="${SCHEMAS}/SuministroInformacion.xsd">` +
        `<r:Cabecera><sf:IDVersion>1.0</sf:IDVersion><sf:ObligadoEmision>${valuesOf(xml, 'ObligadoEmision')[0]}</sf:ObligadoEmision></r:Cabecera>` +
        `<r:PeriodoImputacion><r:Ejercicio>${year}</r:Ejercicio><r:Periodo>${month}</r:Periodo></r:PeriodoImputacion>` +
        `<r:IndicadorPaginacion>N</r:IndicadorPaginacion><r:ResultadoConsulta>${found ? 'ConDatos' : 'SinDatos'}</r:ResultadoConsulta>` +
        `${found}</r:RespuestaConsultaFactuSistemaFacturacion>`,
    );
  }

  function answerTo(xml: string) {
    if (agency.refuses?.test(xml)) return soapFault('Client', 'Codigo[4102].El XML no cumple el esquema.');
    if (isQuery(xml)) return answerToQuery(xml);
    const verdicts = xml
      .split('<lr:RegistroFactura>')
      .slice(1)
      .map((record) => [record, ...verdictOn(record)]);
    const lines = verdicts.map(
      ([record, state, details]) =>
        `<r:RespuestaLinea><r:IDFactura>${invoiceIdIn(record)}</r:IDFactura><r:Operacion><sf:TipoOperacion>${record.includes('RegistroAnulacion') ? 'Anulacion' : 'Alta'}</sf:TipoOperacion></r:Operacion><r:EstadoRegistro>${state}</r:EstadoRegistro>${details}</r:RespuestaLinea>`,
    );
    const all = (state: string) => verdicts.every((verdict) => verdict[1] === state);
    const outcome = ['Correcto', 'Incorrecto'].find(all) ?? 'ParcialmenteCorrecto';
    return envelope(
      `<r:RespuestaRegFactuSistemaFacturacion xmlns:r="${SCHEMAS}/RespuestaSuministro.xsd" xmlns:sf="${SCHEMAS}/SuministroInformacion.xsd">` +
        (all('Incorrecto') ? '' : `<r:CSV>A-${agency.messages.length}</r:CSV>`) +
        `<r:Cabecera><sf:ObligadoEmision>${valuesOf(xml, 'ObligadoEmision')[0]}</sf:ObligadoEmision></r:Cabecera>` +
        `<r:TiempoEsperaEnvio>${agency.waitSeconds}</r:TiempoEsperaEnvio><r:EstadoEnvio>${outcome}</r:EstadoEnvio>` +
        `${lines.join('')}</r:RespuestaRegFactuSistemaFacturacion>`,
    );
  }

  const server = createServer(
    { ...identity, requestCert: true, rejectUnauthorized: true },
    async (request, response) => {
      const message = {
        client: request.socket.getPeerCertificate().subject.CN,
        xml: Buffer.concat(await request.toArray()).toString(),
      };
      agency.messages.push(message);
      const answer = () => (message.answer = answerTo(message.xml));
      const mishap = agency.mishaps.shift();
      if (mishap) mishap(response, answer);
      else response.setHeader('content-type', 'text/xml').end(answer());
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  agency.url = `https://127.0.0.1:${server.address().port}/VerifactuSOAP`;
  return agency;
}

export const DECLARED = {
  makerName: 'Informática & <Inventada>, S.L.',
  makerTaxId: 'B99999047',
  makerAddress: 'Rúa do Exemplo 9, 15701 Santiago de Compostela, España',
  declaredOn: '2026-10-01',
  declaredAt: 'Santiago de Compostela, España',
};
