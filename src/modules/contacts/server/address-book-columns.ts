/** The headers that Google, Outlook and Thunderbird write, in English, Spanish and Galician, as `wordKey` leaves them. */
import { wordKey } from '@platform/server/spreadsheets/import/headers';

export interface BookColumn {
  field: string;
  /** What the column gives to its field. */
  role: string;
  /** Tells one address, or one numbered phone, from another. */
  group?: string;
}

const COLUMNS: [header: RegExp, field: string, role: string][] = [
  [/^(firstname|givenname|nombre|nombrepila|nome)$/, 'name', 'given'],
  [/^(middlename|additionalname|segundonombre|segundonome)$/, 'name', 'middle'],
  [/^(lastname|familyname|surname|apellidos?|apelidos?)$/, 'name', 'surname'],
  [/^(name|displayname|fullname|nom(br)?e(mostrado|amosado|(para|a)mostrar|completo))$/, 'name', 'whole'],
  [/^(company|organi[zs]ation(1?name)?|organizacion|compania|empresa)$/, 'name', 'company'],
  [/^((organization1?)?department|departamento)$/, 'notes', 'department'],
  [/^(jobtitle|organization1?title|puesto|posto|cargo)$/, 'notes', 'jobTitle'],
  [/^(website\dvalue|(personal)?webpage\d?|pa[gx]inaweb\d?)$/, 'notes', 'website'],
  [/^(notes|notas)$/, 'notes', 'notes'],
  [/^(email\d*(value|address)?\d?|(primary|secondary|additional|work|home)email)$/, 'email', 'value'],
  [/^(direccion|enderezo)?correo(electronico|e)?(\d|principal|secundari[ao]|adicional)?$/, 'email', 'value'],
  [/^(mobile(phone|number)?|cellphone|(telefono|numero)?mo[vb]il)\d?$/, 'mobile', 'value'],
  [/^(business|work|home|other|primary|companymain)?phone\d?$/, 'phone', 'value'],
  [/^(o(u)?tro)?telefono(trabajo|traballo|particular|casa|principal)?\d?$/, 'phone', 'value'],
  [/^(particular\d?|trabajo\d|numerocentralita.*)$/, 'phone', 'value'],
];

const ADDRESS_PARTS: typeof COLUMNS = [
  [/^((street|address|calle|rua|direccion|enderezo)\d?)$/, 'address', 'street'],
  [/^(extendedaddress|(address)?pobox|apartado(postal|correos))$/, 'address', 'extended'],
  [/^formatted$/, 'address', 'formatted'],
  [/^(city|ciudad|cidade|localidade?|poblacion)$/, 'city', 'value'],
  [/^(state|region|county|provincia(o?u?estado)?|estado(ou?)?provincia)$/, 'province', 'value'],
  [/^(postalcode|postcode|zip(code)?|cod(igo)?postal|cp)$/, 'postalCode', 'value'],
  [/^(country(region)?|pais(o?u?re[gx]ion)?)$/, 'country', 'value'],
];

const WORK = /business|work|trabajo|traballo/;
const PLACE =
  /^address\d+(?=\D)|business|work|trabajo|traballo|home|casa|domicilio|particular|personal|persoal|dondevive|^other|^ou?tr[ao]/;

const EXTRA_NAME = /^(middlename|additionalname|segundonom)/;
const SHOWN_NAME = /^(displayname|nom(br)?e(mostrado|amosado))/;
const NUMBERED_DETAIL = /^(organization1?name|(email|phone)\d+value|address\d+[a-z])/;
const DETAIL_OF_A_PLACE = /^(primaryemail|(business|work|home)[a-z])|[a-z]traba(j|ll)o$/;

/** Headers that people seldom give to a table of their own. */
const TELLTALES = [EXTRA_NAME, SHOWN_NAME, NUMBERED_DETAIL, DETAIL_OF_A_PLACE];

export function bookColumnOf(header: string): BookColumn | undefined {
  const key = wordKey(header);
  const [, group, role] = /^phone(\d+)(value|label|type)$/.exec(key) ?? [];
  if (role) return { field: 'phone', role: role === 'value' ? role : 'label', group };
  const column = COLUMNS.find(([pattern]) => pattern.test(key));
  if (column) return { field: column[1], role: column[2] };
  const place = PLACE.exec(key)?.[0] ?? '';
  const part = ADDRESS_PARTS.find(([pattern]) => pattern.test(key.replace(place, '')));
  const address = WORK.test(place)
    ? 'work'
    : /^address/.test(place)
      ? place
      : /^o/.test(place)
        ? 'other'
        : 'home';
  return part && { field: part[1], role: part[2], group: address };
}

export const isAddressBook = (headers: string[]): boolean =>
  headers.filter((header) => TELLTALES.some((telltale) => telltale.test(wordKey(header)))).length >= 2;
