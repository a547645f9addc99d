import { writableFields } from '@platform/domain/ability';
import { fieldsOfKind, filterFields } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { isImportable } from '@platform/domain/spreadsheets/child-cells';
import type { Context } from '../../context';
import { create } from '../../crud/operations';
import { contactImporter } from '@modules/contacts/server/contact-importer';
import { requiring, type Importer, type ImportOptions } from './importer';
import { invoiceImporter } from '@modules/invoices/server/invoice-importer';
import { payslipImporter } from '@modules/payrolls/server/payslip-importer';
import { userImporter } from '@modules/users/server/user-importer';

/** Where a resource departs from the rule, which is to create each row as its form would. */
const DEPARTURES: Record<
  string,
  (plain: Importer, ctx: Context, options: ImportOptions) => Partial<Importer>
> = {
  contacts: contactImporter,
  users: userImporter,
  invoices: invoiceImporter,
  payrolls: payslipImporter,
};

/** A title tells which record is meant, unless records also differ by whom or which day they are about. */
function titleKeys({ fields, title }: Resource): string[][] {
  const isDated = fieldsOfKind(fields, 'reference', 'date').some(([, { required }]) => required);
  return !isDated && title.every((name) => fields[name]?.kind === 'text') ? [[...title]] : [];
}

export function importerFor(ctx: Context, resource: Resource, options: ImportOptions = {}): Importer {
  // An owner who names the record is the person concerned. A form defaults to whoever fills it in; a file must say.
  const concerned = resource.title.filter((name) => name === resource.owner);
  const fields = requiring(writableFields(ctx.actor.ability, 'create', resource), concerned);
  const identity = Object.keys(filterFields(fields, (field) => 'unique' in field && Boolean(field.unique)));
  const plain: Importer = {
    resource,
    fields,
    identity,
    updateKeys: [...identity.map((name) => [name]), ...titleKeys(resource)],
    nameField: fieldsOfKind(fields, 'reference').find(
      ([, { to, required }]) => to === 'users' && required,
    )?.[0],
    create: (ctx, values) => create(ctx, resource, values),
  };
  const importer = { ...plain, ...DEPARTURES[resource.name]?.(plain, ctx, options) };
  return { ...importer, fields: filterFields(importer.fields, isImportable) };
}
