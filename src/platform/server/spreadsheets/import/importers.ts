import { writableFields } from '@platform/domain/ability';
import { ACCOUNTS } from '@platform/domain/account';
import { fieldsOfKind, filterFields } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { isImportable } from '@platform/domain/spreadsheets/child-cells';
import type { Context } from '../../context';
import { behaviourOf } from '../../crud/behaviour';
import { create } from '../../crud/operations';
import { requiring, type Importer, type ImportOptions } from './importer';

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
      ([, { to, required }]) => to === ACCOUNTS && required,
    )?.[0],
    create: (ctx, values) => create(ctx, resource, values),
  };
  const importer = { ...plain, ...behaviourOf(resource).importer?.(plain, ctx, options) };
  return { ...importer, fields: filterFields(importer.fields, isImportable) };
}
