import { writableFields } from '@domain/ability';
import { fieldsOfKind, filterFields } from '@domain/fields';
import type { Resource } from '@domain/resource';
import { isImportable } from '@domain/spreadsheets/child-cells';
import type { Context } from '@server/context';
import { create } from '@server/crud/operations';
import { requiring, type Importer } from './importer';
import { invoiceImporter } from './invoice-importer';
import { payslipImporter } from './payslip-importer';

/** Where a resource departs from the rule, which is to create each row as its form would. */
const DEPARTURES: Record<string, (plain: Importer) => Partial<Importer>> = {
  contacts: () => ({ identity: ['taxId'], nameField: 'name' }),
  // A file never grants a role: everyone is invited as a plain user, and promoted one by one.
  users: ({ fields }) => ({ fields: filterFields(fields, (_, name) => name !== 'role') }),
  invoices: invoiceImporter,
  payrolls: payslipImporter,
};

export function importerFor({ actor }: Context, resource: Resource): Importer {
  // An owner who names the record is the person concerned. A form defaults to whoever fills it in; a file must say.
  const concerned = resource.title.filter((name) => name === resource.owner);
  const fields = requiring(writableFields(actor.ability, 'create', resource), concerned);
  const plain: Importer = {
    resource,
    fields,
    identity: Object.keys(filterFields(fields, (field) => 'unique' in field && Boolean(field.unique))),
    nameField: fieldsOfKind(fields, 'reference').find(
      ([, { to, required }]) => to === 'users' && required,
    )?.[0],
    create: (ctx, values) => create(ctx, resource, values),
  };
  const importer = { ...plain, ...DEPARTURES[resource.name]?.(plain) };
  return { ...importer, fields: filterFields(importer.fields, isImportable) };
}
