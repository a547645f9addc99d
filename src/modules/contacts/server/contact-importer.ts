import type { FieldErrors } from '@platform/domain/errors';
import type { AnyValues } from '@platform/domain/fields';
import { fold } from '@platform/domain/text';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { wordKey } from '@platform/server/spreadsheets/import/headers';
import type { ColumnClaim, Importer, MatchHeader } from '@platform/server/spreadsheets/import/importer';
import { translator } from '@platform/server/texts';
import { contacts } from '../resource';
import { addressBookReader } from './address-book';
import { bookColumnOf, isAddressBook } from './address-book-columns';

/** Local authorities, public bodies and the State's organs (Orden EHA/451/2008, art. 3). */
const PUBLIC_TAX_ID = /^[PQS]\d{7}[A-Z\d]$/;
const COUNCIL = /\b(excmo|ayuntamiento|ayto|concello|ajuntament)\b/g;
const DEPARTMENT = /(?:\s[-–—/·]\s|\(|\b(?:dpto|dept|departa?ment|area|delega[ct]ion|sucursal))(.*)/;

/** A public body's departments share its tax ID under any name. Another body's are written as `Name - Department`. */
function departmentOf({ name, taxId, dir3Managing, dir3Processing }: AnyValues): string {
  if (typeof name !== 'string' || typeof taxId !== 'string') return '';
  const folded = fold(name);
  const unit = PUBLIC_TAX_ID.test(taxId) ? folded.replace(COUNCIL, 'council') : DEPARTMENT.exec(folded)?.[1];
  return [wordKey(unit ?? ''), dir3Managing, dir3Processing].join('').toLowerCase();
}

async function checkSharedTaxId(ctx: Context, values: AnyValues): Promise<FieldErrors> {
  const others = departmentOf(values) ? await getRows(ctx, contacts, { taxId: values.taxId }) : [];
  return others.length > 0 ? { taxId: 'import_shared_tax_id' } : {};
}

function claimColumns(headers: string[], match: MatchHeader): (ColumnClaim | undefined)[] {
  const fields = headers.map((header) => match(header)?.field);
  // A list with tax IDs is one of customers, where the company is the contact.
  if (isAddressBook(headers) && !fields.includes('taxId')) {
    const known = headers.map(bookColumnOf);
    return known.map((column) => (column ? { field: column.field, part: 'gathered' } : { field: null }));
  }
  // An export has the whole name and each of its parts. Elsewhere the surnames complete the name.
  const hasParts = fields.includes('givenName') && fields.includes('name');
  return fields.map((field) => {
    if (hasParts) return undefined;
    if (field === 'givenName') return { field: 'name' };
    return field === 'firstSurname' || field === 'secondSurname'
      ? { field: 'name', part: 'surname' }
      : undefined;
  });
}

export const contactImporter = (_: Importer, { locale }: Context): Partial<Importer> => ({
  identity: ['taxId'],
  updateKeys: [['taxId'], ['name'], ['email']],
  branchOf: departmentOf,
  nameField: 'name',
  claimColumns,
  gatherer: (columns) => addressBookReader(translator(locale), columns),
  checkNew: checkSharedTaxId,
});
