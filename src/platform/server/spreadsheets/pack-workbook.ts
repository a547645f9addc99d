import { PassThrough, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { CellValue, Style } from 'exceljs';
import type { Cell, ColumnType, Sheet } from './sheet';

interface StreamedSheet extends Omit<Sheet, 'rows'> {
  batches: ReadableStream<(readonly Cell[])[]>;
}

const MAX_SHEET_NAME = 31;
const MAX_CELL_TEXT = 32_767;
const HEADER_STYLE: Partial<Style> = {
  font: { bold: true },
  fill: { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFEAF0DC' } },
};

/** A reader takes `_x0041_` for the letter A unless its underscore is escaped the same way. */
const asText = (cell: Cell): string =>
  String(cell)
    .slice(0, MAX_CELL_TEXT)
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

const TYPES: Record<ColumnType, { style: Partial<Style>; width: number; value: (cell: Cell) => CellValue }> =
  {
    // The text format keeps `=1+1` and `08001` as they are even when someone edits the cell.
    text: { style: { numFmt: '@' }, width: 24, value: asText },
    date: { style: { numFmt: 'dd/mm/yyyy' }, width: 12, value: (day) => new Date(String(day)) },
    money: { style: { numFmt: '#,##0.00\\ "€"' }, width: 14, value: (cents) => Number(cents) / 100 },
    percent: { style: { numFmt: '0.00" %"' }, width: 10, value: Number },
    number: { style: {}, width: 10, value: Number },
  };

const sheetName = (name: string): string =>
  name
    .replace(/[*?:/\\[\]']/g, ' ')
    .slice(0, MAX_SHEET_NAME)
    .trim();

async function* rowsOf({ batches }: StreamedSheet): AsyncGenerator<readonly Cell[]> {
  for await (const batch of batches) yield* batch;
}

async function writeSheets(sheets: readonly StreamedSheet[], stream: PassThrough): Promise<void> {
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  workbook.creator = workbook.lastModifiedBy = 'Tramoia';

  for (const streamed of sheets) {
    const { name, columns } = streamed;
    const headings = [columns.map(({ header }) => header)];
    if (columns.some(({ subheader }) => subheader))
      headings.push(columns.map(({ subheader = '' }) => subheader));
    const row = headings.length;
    const sheet = workbook.addWorksheet(sheetName(name), { views: [{ state: 'frozen', ySplit: row }] });
    sheet.columns = columns.map(({ header, type, width }) => ({
      width: width ?? Math.max(TYPES[type].width, header.length + 4),
      style: TYPES[type].style,
    }));
    sheet.autoFilter = { from: { row, column: 1 }, to: { row, column: columns.length } };
    for (const texts of headings) {
      const headers = sheet.addRow(texts.map(asText));
      headers.eachCell((cell) => (cell.style = HEADER_STYLE));
      headers.commit();
    }

    for await (const cells of rowsOf(streamed)) {
      const added = sheet.addRow([]);
      columns.forEach(({ type }, index) => {
        const cell = cells[index] ?? '';
        if (cell === '') return;
        // One style object for the whole column: the library finds a known style by its identity.
        Object.assign(added.getCell(index + 1), { value: TYPES[type].value(cell), style: TYPES[type].style });
      });
      added.commit();
    }
    sheet.commit();
  }
  await workbook.commit();
}

interface Packing {
  sheets: readonly StreamedSheet[];
  output: WritableStream<Uint8Array>;
}

/** Runs in a worker thread. The file leaves as it is made: the memory that held it whole was never given back. */
export async function packWorkbook({ sheets, output }: Packing): Promise<void> {
  const stream = new PassThrough();
  writeSheets(sheets, stream).catch((error: unknown) => stream.destroy(error as Error));
  await pipeline(stream, Writable.fromWeb(output));
}
