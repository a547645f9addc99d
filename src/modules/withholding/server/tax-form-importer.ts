import { create, runAction } from '@platform/server/crud/operations';
import { isOneOf } from '@platform/server/crud/scope';
import type { Importer } from '@platform/server/spreadsheets/import/importer';
import { taxForms } from '../resource';

/** The office holds these forms on paper already, so they arrive accepted. Each replaces the person's last. */
export const taxFormImporter = (): Partial<Importer> => ({
  among: isOneOf('status', ['accepted']),
  statusWarning: 'import_forms_status_left_out',
  create: async (ctx, values) => runAction(ctx, taxForms, (await create(ctx, taxForms, values)).id, 'accept'),
});
