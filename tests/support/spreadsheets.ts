import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { strToU8, zipSync } from 'fflate';

/** Sends a file to a resource's import. Any option but `dryRun` is one of the person's choices. */
export function importInto(client, resource: string, content, { dryRun = false, ...choices } = {}) {
  const url = `/api/${resource}/import${dryRun ? '?dryRun=true' : ''}`;
  if (choices.mapping) choices.mapping = JSON.stringify(choices.mapping);
  return client.postFile(url, 'rows.csv', content, choices);
}

/** Each problem of a report as `B3 code`. */
export const problemsIn = ({ body }) =>
  body.problems.map(({ row = '', column = '', field = '', code }) =>
    `${column + row || field} ${code}`.trim(),
  );

export const csvRows = (content: Buffer, delimiter = ';') =>
  parse(content, { bom: true, delimiter, columns: true });

/** Rows by sheet name. `adjust` gets the workbook before it is written. */
export async function workbookOf(sheets, adjust?) {
  const workbook = new excel.Workbook();
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows);
  adjust?.(workbook);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

/** The least that is a workbook, around one sheet's XML. */
export const bareWorkbook = (sheet: string | Uint8Array) =>
  Buffer.from(
    zipSync(
      {
        'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="A" r:id="one"/></sheets></workbook>'),
        'xl/_rels/workbook.xml.rels': strToU8(
          '<all><Relationship Id="one" Target="worksheets/a.xml"/></all>',
        ),
        'xl/worksheets/a.xml': typeof sheet === 'string' ? strToU8(sheet) : sheet,
      },
      { level: 1 },
    ),
  );
