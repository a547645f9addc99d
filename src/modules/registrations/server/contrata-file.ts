/** Contracts for the SEPE's Contrat@, after its schema of April 2024. No file has been through the SEPE. */
import { contracts } from '@modules/contracts';
import { users } from '@modules/users';
import { daysBetween } from '@platform/domain/dates';
import { splitPersonName } from '@platform/domain/person-name';
import type { Attachment } from '@platform/server/files/files';
import { compactDay } from '@platform/server/fixed-width';
import { clip, element, optional, serialise, type XmlElement } from '@platform/server/xml';
import { socialSecurity } from '../settings';
import type { Sender } from './afi-file';
import { FiledMovement, SPAIN } from './filed-movement';

/** Full-time temporary contracts: for circumstances of production, and for artists. */
const KNOWN_CODES = ['402', '407'];

function nameOf(movement: FiledMovement): XmlElement {
  const { firstSurname, secondSurname } = splitPersonName(
    `${movement.personal('surname')}, ${movement.person.name}`,
  );
  if (!secondSurname && !movement.isForeigner)
    movement.refuse('filing_needs_two_surnames', users.name, 'surname');
  // The schema holds 15 and 20 characters of them.
  const part = (field: string, text: string | null, length: number): string =>
    clip(movement.latin(field, text ?? ''), length);
  return element('NOMBRE_APELLIDOS', [
    element('NOMBRE', part('name', movement.person.name, 15)),
    element('PRIMER_APELLIDO', part('surname', firstSurname, 20)),
    optional('SEGUNDO_APELLIDO', part('surname', secondSurname, 20)),
  ]);
}

/** A 402 of up to 90 days says whether the need was foreseeable, and one of 6 to 12 months whether an agreement allows it. */
function agreementMarkOf(movement: FiledMovement): string | undefined {
  const { startDate, endDate } = movement.contract;
  const days =
    daysBetween(startDate, endDate ?? movement.refuse('filing_lacks_field', contracts.name, 'endDate')) + 1;
  if (days <= 90) return movement.setting('shortContractMark');
  return days > 183 && days <= 366 ? movement.setting('longContractMark') : undefined;
}

function contractElement(movement: FiledMovement, taxId: string): XmlElement {
  const { contract, person, contractCode } = movement;
  if (!KNOWN_CODES.includes(contractCode))
    movement.refuse('filing_unknown_contract', socialSecurity.name, contract.contractType);
  const residence = movement.countryCode('country', person.country);
  return element(`CONTRATO_${contractCode}`, [
    element('DATOS_EMPRESA', [
      element('CIF_NIF_EMPRESA', [element('CIF_NIF', taxId)]),
      element('CODIGO_CUENTA_COTIZACION', movement.account),
    ]),
    element('DATOS_TRABAJADOR', [
      element('IDENTIFICADORPFISICA', (movement.isForeigner ? 'E' : 'D') + movement.personal('dni')),
      nameOf(movement),
      element('SEXO', movement.personal('sex') === 'man' ? 1 : 2),
      element('FECHA_NACIMIENTO', compactDay(movement.personal('birthday'))),
      element('NACIONALIDAD', movement.nationality),
      residence === SPAIN && element('MUNICIPIO_RESIDENCIA', movement.personal('municipalityCode')),
      element('PAIS_RESIDENCIA', residence),
      element('NUMERO_SEGURIDAD_SOCIAL', movement.number),
    ]),
    element('DATOS_GENERALES_CONTRATO', [
      element('FECHA_INICIO', compactDay(contract.startDate)),
      optional('FECHA_TERMINO', contract.endDate && compactDay(contract.endDate)),
      contractCode === '402' && optional('IND_CONVENIO_COLECTIVO', agreementMarkOf(movement)),
      element('NIVEL_FORMATIVO', movement.personal('educationLevel')),
      element('CODIGO_OCUPACION', movement.personal('occupationCode').padEnd(8)),
      element('NACIONALIDAD_CT', SPAIN),
      element('MUNICIPIO_CT', movement.setting('workplaceMunicipality')),
      contractCode === '407' && element('REAL_DECRETO_1435_1985', movement.setting('decreeLetter')),
      element('INDICATIVO_PRTR', movement.setting('recoveryPlan')),
    ]),
    element('DATOS_COMUNICA_COPIA_BASICA', [element('TIPO_FIRMA', movement.setting('basicCopy'))]),
  ]);
}

export function contrataFile(movements: FiledMovement[], { taxId, fileName }: Sender): Attachment {
  const root = element(
    'CONTRATOS',
    movements.map((movement) => contractElement(movement, taxId)),
  );
  const xml = `<?xml version="1.0" encoding="ISO-8859-1"?>\n${serialise(root)}`;
  return { name: `${fileName}.xml`, mediaType: 'application/xml', content: Buffer.from(xml, 'latin1') };
}
