/** Makes one contact of the many names, phones and addresses in a row of an address book. */
import type { TFunction } from 'i18next';
import { ADDRESS_FIELDS } from '@platform/domain/address-fields';
import { splitPersonName } from '@platform/domain/person-name';
import type { ImportColumn } from '@platform/domain/spreadsheets/import-report';
import { fieldLabel } from '@platform/domain/texts';
import { valueSchema } from '@platform/domain/validation/schemas';
import type { Gathered } from '@platform/server/spreadsheets/import/importer';
import { splitValues, VALUE_SEPARATOR } from '@platform/server/spreadsheets/import/several-values';
import type { TableRow } from '@platform/server/spreadsheets/table';
import { contacts } from '../resource';
import { bookColumnOf, type BookColumn } from './address-book-columns';

interface Entry extends BookColumn {
  text: string;
}

const NOTED_ROLES = ['company', 'department', 'jobTitle', 'website'];
const PERSON_FIELDS = ['entityType', 'givenName', 'firstSurname', 'secondSurname'];
const SCHEMAS = { email: valueSchema({ kind: 'email' }), phone: valueSchema({ kind: 'phone' }) };

const textsOf = (entries: Entry[], role: string): string[] =>
  entries.filter((entry) => entry.role === role).map(({ text }) => text);

function gatherName(entries: Entry[]): Record<string, string> {
  const given = [...textsOf(entries, 'given'), ...textsOf(entries, 'middle')].join(' ');
  const surname = textsOf(entries, 'surname').join(' ');
  const [[whole], [company]] = [textsOf(entries, 'whole'), textsOf(entries, 'company')];
  if (!given || !surname) {
    const name = whole ?? (given || surname || company || '');
    return company && name !== company ? { name, entityType: 'person' } : { name };
  }
  const { firstSurname, secondSurname } = splitPersonName(`${surname}, ${given}`);
  const parts = { givenName: given, firstSurname: firstSurname ?? '', secondSurname: secondSurname ?? '' };
  return { name: `${given} ${surname}`, entityType: 'person', ...parts };
}

/** Each address whole, the work one first, so that no street is put in another's town. */
function gatherAddresses(entries: Entry[]): Record<string, string>[] {
  const parts = entries.filter(({ field }) => field in ADDRESS_FIELDS);
  const groups = [...new Set(['work', ...parts.map(({ group }) => group)])];
  return groups.flatMap((group) => {
    const all = parts.filter((part) => part.group === group);
    const structured = all.filter(({ role }) => role !== 'formatted');
    const used = structured.length > 0 ? structured : all;
    used.sort((a, b) => Number(a.role === 'extended') - Number(b.role === 'extended'));
    const addresses: Record<string, string>[] = [];
    for (const { field, text } of used) {
      text.split(':::').forEach((value, index) => {
        const address = (addresses[index] ??= {});
        address[field] = [address[field], ...value.trim().split('\n')].filter(Boolean).join(', ');
      });
    }
    return addresses;
  });
}

function gatherRow(t: TFunction, entries: Entry[]): Gathered {
  const noteOf = (field: string, text: string): string => `${fieldLabel(t, contacts.name, field)}: ${text}`;
  const [address, ...otherAddresses] = gatherAddresses(entries);
  const cells: Record<string, string> = { ...gatherName(entries), ...address };
  const notes = NOTED_ROLES.flatMap((role) =>
    textsOf(entries, role)
      .filter((text) => text !== cells.name)
      .map((text) => `${t(`spreadsheets.addressBook.${role}`)}: ${text}`),
  );
  const labelOf = ({ group }: Entry): string =>
    entries.find((entry) => entry.role === 'label' && entry.group === group)?.text ?? '';
  const fieldOf = (entry: Entry): string =>
    entry.field === 'phone' && /mobile|cell|m[oó][vb]il/i.test(labelOf(entry)) ? 'mobile' : entry.field;
  for (const field of ['email', 'phone', 'mobile']) {
    const kind = field === 'email' ? 'email' : 'phone';
    const values = textsOf(
      entries.filter((entry) => fieldOf(entry) === field),
      'value',
    ).flatMap((text) => splitValues({ kind }, text));
    // A short code or an Exchange path must not stop the whole address book.
    const valid = values.filter((value) => SCHEMAS[kind].safeParse(value).success);
    cells[field] = [...new Set(valid)].join(VALUE_SEPARATOR);
    notes.push(...values.filter((value) => !valid.includes(value)).map((value) => noteOf(field, value)));
    cells.name ||= valid[0] ?? '';
  }
  notes.push(
    ...otherAddresses.map((other) => noteOf('address', Object.values(other).filter(Boolean).join(', '))),
  );
  return { cells: { ...cells, notes: textsOf(entries, 'notes').join('\n') }, notes };
}

export function addressBookReader(t: TFunction, columns: ImportColumn[]): (row: TableRow) => Gathered {
  const known = columns.map(({ header, part }) => (part === 'gathered' ? bookColumnOf(header) : undefined));
  const chosenName = columns.findIndex(({ field, part }) => field === 'name' && !part);
  return ({ cells }) => {
    const entries = known.flatMap((column, index) =>
      column && cells[index] ? { ...column, text: String(cells[index]) } : [],
    );
    const gathered = gatherRow(t, entries);
    // The person chose another column for the name, so the contact is not the person in the row.
    if (cells[chosenName]) for (const field of PERSON_FIELDS) gathered.cells[field] = '';
    return gathered;
  };
}
