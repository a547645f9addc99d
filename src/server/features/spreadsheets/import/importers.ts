import { writableFields } from '@domain/ability';
import { filterFields, type AnyValues, type Fields } from '@domain/fields';
import { ISSUED_ELSEWHERE_FIELDS } from '@domain/invoicing/issued-elsewhere';
import type { Resource, Row } from '@domain/resource';
import { isImportable } from '@domain/spreadsheets/child-cells';
import type { Context } from '@server/context';
import { create } from '@server/crud/operations';
import { recordIssuedElsewhere } from '../../invoices/record-issued-elsewhere';

/** How the rows of a file become records of one resource. */
export interface Importer {
  resource: Resource;
  /** What a column can hold. */
  fields: Fields;
  /** Fields of which any one is enough to recognise a record that exists. */
  identity: string[];
  create: (ctx: Context, values: AnyValues) => Promise<Row>;
}

/** Where a resource departs from the rule, which is to create each row as its form would. */
const DEPARTURES: Record<string, (plain: Importer) => Partial<Importer>> = {
  contacts: () => ({ identity: ['taxId'] }),
  // A file never grants a role: everyone is invited as a plain user, and promoted one by one.
  users: ({ fields }) => ({ fields: filterFields(fields, (_, name) => name !== 'role') }),
  invoices: () => ({ fields: ISSUED_ELSEWHERE_FIELDS, identity: ['code'], create: recordIssuedElsewhere }),
};

export function importerFor({ actor }: Context, resource: Resource): Importer {
  const fields = writableFields(actor.ability, 'create', resource);
  const plain: Importer = {
    resource,
    fields,
    identity: Object.keys(filterFields(fields, (field) => 'unique' in field && Boolean(field.unique))),
    create: (ctx, values) => create(ctx, resource, values),
  };
  const importer = { ...plain, ...DEPARTURES[resource.name]?.(plain) };
  return { ...importer, fields: filterFields(importer.fields, isImportable) };
}
