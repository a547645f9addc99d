import { filterFields } from '@platform/domain/fields';
import type { Context } from '@platform/server/context';
import { create } from '@platform/server/crud/operations';
import type { Importer, ImportOptions } from '@platform/server/spreadsheets/import/importer';

export const userImporter = (
  { resource, fields }: Importer,
  _: Context,
  { invite }: ImportOptions,
): Partial<Importer> => ({
  // A file never grants a role: everyone arrives as a plain user, and is promoted one by one.
  fields: filterFields(fields, (_, name) => name !== 'role'),
  updateKeys: [['email'], ['username'], ['dni'], ['name', 'surname']],
  options: { invite: ['now', 'later'] },
  create: (ctx, values) => create(ctx, resource, { ...values, invite: invite !== 'later' }),
});
