import { forbidden } from '@platform/domain/errors';
import type { Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '../../context';
import type { Attachment } from '../../files/files';
import { translator } from '../../texts';
import { columnTypeOf } from '../export/write-cells';
import { writeXlsx, XLSX_MEDIA_TYPE } from '../write-xlsx';
import { importerFor } from './importers';

export async function importTemplate(ctx: Context, resource: Resource): Promise<Attachment> {
  if (!ctx.actor.ability.can('import', resource.name)) throw forbidden();
  const t = translator(ctx.locale);
  const name = t(`${resource.name}.title`);
  const columns = Object.entries(importerFor(ctx, resource).fields).map(([field, declared]) => ({
    header: fieldLabel(t, resource.name, field) + (declared.required ? ' *' : ''),
    type: columnTypeOf(declared),
  }));
  return {
    name: `${name}.xlsx`,
    mediaType: XLSX_MEDIA_TYPE,
    content: await writeXlsx([{ name, columns, rows: [] }]),
  };
}
