import { filterFields } from '@domain/fields';
import type { Context } from '@server/context';
import { create } from '@server/crud/operations';
import type { Importer, ImportOptions } from './importer';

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
