import { forbidden, invalid } from '@platform/domain/errors';
import { fieldNamed } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '../../context';
import type { Attachment } from '../../files/files';
import { translator } from '../../texts';
import { columnTypeOf } from '../export/write-cells';
import { writeXlsx, XLSX_MEDIA_TYPE } from '../write-xlsx';
import { importerFor } from './importers';

/** With `_fields`, it has only those columns. Any other parameter is one of the import's options. */
export async function importTemplate(
  ctx: Context,
  resource: Resource,
  { _fields, ...options }: Record<string, string>,
): Promise<Attachment> {
  if (!ctx.actor.ability.can('import', resource.name)) throw forbidden();
  const t = translator(ctx.locale);
  const name = t(`${resource.name}.title`);
  const { fields } = importerFor(ctx, resource, options);
  const columns = (_fields?.split(',') ?? Object.keys(fields)).map((field) => {
    const declared = fieldNamed(fields, field);
    if (!declared) throw invalid({ _fields: 'unknown_field' });
    return {
      header: fieldLabel(t, resource.name, field) + (declared.required ? ' *' : ''),
      type: columnTypeOf(declared),
    };
  });
  return {
    name: `${name}.xlsx`,
    mediaType: XLSX_MEDIA_TYPE,
    content: await writeXlsx([{ name, columns, rows: [] }]),
  };
}
