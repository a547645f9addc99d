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

const error = (prefix: string, code: number) =>
  `<${prefix}:CodigoErrorRegistro>${code}</${prefix}:CodigoErrorRegistro><${prefix}:DescripcionErrorRegistro>Error ${code}</${prefix}:DescripcionErrorRegistro>`;

/**
 * A stand-in for the tax agency on loopback. It demands a client certificate from the tests' authority,
 * remembers what it has stored, and holds amendments to the flags of AEAT's validations, section 6.1.
 */
export async function startTaxAgency() {
  const identity = makeServerCertificate();
  const stored = new Set();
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
    stored,
    close: () => new Promise((done) => server.close(done)),
  };

  function verdictOn(record: string) {
    const [code] = valuesOf(record, 'NumSerieFactura');
    const expectsStored = record.includes('<sf:Subsanacion>S') && !record.includes('<sf:RechazoPrevio>X');
    if (stored.has(code) && !expectsStored) {
      const duplicate =
        '<sf:IdPeticionRegistroDuplicado>1</sf:IdPeticionRegistroDuplicado><sf:EstadoRegistroDuplicado>Correcta</sf:EstadoRegistroDuplicado>';
      return ['Incorrecto', `${error('r', 3000)}<r:RegistroDuplicado>${duplicate}</r:RegistroDuplicado>`];
    }
    if (!stored.has(code) && expectsStored) return ['Incorrecto', error('r', 3002)];
    const problem = agency.errors.get(code);
    agency.errors.delete(code);
    if (problem < 2000) return ['Incorrecto', error('r', problem)];
    stored.add(code);
    return problem ? ['AceptadoConErrores', error('r', problem)] : ['Correcto', ''];
  }

  function answerTo(xml: string) {
    const verdicts = xml
      .split('<lr:RegistroFactura>')
      .slice(1)
      .map((record) => [record, ...verdictOn(record)]);
    const lines = verdicts.map(
      ([record, state, details]) =>
        `<r:RespuestaLinea><r:IDFactura>${valuesOf(record, 'IDFactura')[0]}</r:IDFactura><r:Operacion><sf:TipoOperacion>Alta</sf:TipoOperacion></r:Operacion><r:EstadoRegistro>${state}</r:EstadoRegistro>${details}</r:RespuestaLinea>`,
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
