import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { readableFields } from '@platform/domain/ability';
import { AppError } from '@platform/domain/errors';
import { filterFields, isShown, type Fields } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';
import { MAX_EXPORT_ROWS, type ExportFormat } from '@platform/domain/spreadsheets/import-report';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '../../context';
import { getRowsById } from '../../crud/get-rows';
import { orderBy } from '../../crud/list-order';
import { parseListQuery, type ListQuery, type QueryString } from '../../crud/list-query';
import { present } from '../../crud/read-records';
import { inBatches } from '../../crud/storage';
import { tableOf, untyped } from '../../db/tables';
import { readerOf, today } from '../../settings/settings';
import type { Cell, Sheet } from '../sheet';
import { CSV_MEDIA_TYPE, writeCsv } from '../write-csv';
import { streamXlsx, XLSX_MEDIA_TYPE } from '../write-xlsx';
import { namesakeMarker } from './namesakes';
import { cellOf, columnTypeOf } from './write-cells';

export interface ExportFile {
  name: string;
  mediaType: string;
  content: Readable;
}

const exportedFields = (ctx: Context, resource: Resource): Fields =>
  filterFields(readableFields(ctx.actor.ability, resource), isShown);

/** Filtered and sorted once. Paging by offset would do both again for each page, and shift when someone writes. */
async function orderedIds(ctx: Context, resource: Resource, list: ListQuery): Promise<number[]> {
  const sorted = untyped(ctx.db)
    .selectFrom(tableOf(resource))
    .select('id')
    .where(list.where)
    .orderBy(orderBy(ctx, resource, list.sort))
    .limit(MAX_EXPORT_ROWS + 1);
  // As one text: making an object of each id would hold the event loop for longer than the query does.
  const { joined } = await untyped(ctx.db)
    .selectFrom(sorted.as('sorted'))
    .select(sql<string | null>`string_agg(cast(id as text), ',')`.as('joined'))
    .executeTakeFirstOrThrow();
  await setImmediate();
  const ids = JSON.parse(`[${joined ?? ''}]`) as number[];
  if (ids.length > MAX_EXPORT_ROWS)
    throw new AppError(400, 'export_too_many_rows', { params: { max: MAX_EXPORT_ROWS } });
  return ids;
}

/** Few enough that fetching them holds nobody for long. */
const ROWS_AT_A_TIME = 100;

async function sheetOf(ctx: Context, resource: Resource, ids: number[]): Promise<Sheet> {
  const reader = await readerOf(ctx);
  const fields = exportedFields(ctx, resource);
  const markNamesakes = namesakeMarker(ctx, fields);
  const writer = { ...reader, owner: resource.name, words: new Map<string, string>() };
  const columns = Object.entries(fields);

  async function* rows(): AsyncGenerator<Cell[]> {
    for (const page of inBatches(ids, ROWS_AT_A_TIME)) {
      const records = await present(ctx, resource, await getRowsById(ctx, resource, page));
      await markNamesakes(records);
      for (const record of records) yield columns.map(([name, field]) => cellOf(writer, name, field, record));
    }
  }

  return {
    name: reader.t(`${resource.name}.title`),
    columns: columns.map(([name, field]) => ({
      header: fieldLabel(reader.t, resource.name, name),
      type: columnTypeOf(field),
    })),
    rows: rows(),
  };
}

/** Every row of the list's filter, whatever page it shows, as this reader may see it. */
export async function exportList(
  ctx: Context,
  resource: Resource,
  format: ExportFormat,
  { _start, _end, ...query }: QueryString,
): Promise<ExportFile> {
  const ids = await orderedIds(ctx, resource, await parseListQuery(ctx, resource, query));
  const sheet = await sheetOf(ctx, resource, ids);
  const name = `${sheet.name} ${await today(ctx)}.${format}`;
  return format === 'csv'
    ? { name, mediaType: CSV_MEDIA_TYPE, content: Readable.from(writeCsv(sheet, ctx.locale)) }
    : { name, mediaType: XLSX_MEDIA_TYPE, content: streamXlsx([sheet]) };
}
