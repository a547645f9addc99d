/** Gives each column of a file to a field. */
import { isNeeded } from '@domain/fields';
import { columnLetter, type ImportColumn, type ImportProblem } from '@domain/spreadsheets/import-report';
import { fold } from '@domain/text';
import { excerptOf, HEADER_SEARCH_ROWS, type ReadCell, type TableRow } from '@server/spreadsheets/table';
import { isOneOfWords, type MatchHeader } from './headers';
import type { Importer } from './importer';

const TAX_ID_HEADER = /\b(nif|cif|dni|nie|tax.?id)\b/;

function partOf({ fields, nameField }: Importer, field: string | null, header: string): ImportColumn['part'] {
  if (field === nameField && isOneOfWords('spreadsheets.words.surname', header)) return 'surname';
  const isTaxId = TAX_ID_HEADER.test(fold(header).replaceAll('.', ''));
  return isTaxId && fields[field ?? '']?.kind === 'reference' ? 'taxId' : undefined;
}

/** Surnames complete a person's name: beside a company's, or with no name at all, they are left out. */
function withoutStraySurnames(columns: ImportColumn[]): ImportColumn[] {
  const hasName = (field: string | null): boolean =>
    columns.some(
      (name) =>
        name.field === field && !name.part && !isOneOfWords('spreadsheets.words.company', name.header),
    );
  return columns.map((column) =>
    column.part === 'surname' && !hasName(column.field)
      ? { header: column.header, field: null, sample: column.sample }
      : column,
  );
}

export function mapColumns(
  importer: Importer,
  header: readonly ReadCell[],
  rows: TableRow[],
  match: MatchHeader,
  mapping: Record<string, string | null>,
): ImportColumn[] {
  const width = header.length || rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const matches = Array.from({ length: width }, (_, index) => {
    const { field = null, rank = -1 } =
      (index in mapping ? { field: mapping[index], rank: -1 } : match(header[index] ?? '')) ?? {};
    return { field, rank, part: partOf(importer, field, excerptOf(header[index])) };
  });
  const opening = rows.slice(0, HEADER_SEARCH_ROWS);
  const columns = matches.map(({ field, rank, part }, index) => {
    const outranked =
      part !== 'surname' &&
      matches.some((other) => other.field === field && other.part === part && other.rank < rank);
    return {
      header: excerptOf(header[index]),
      ...(outranked ? { field: null } : { field, part }),
      sample: excerptOf(opening.find(({ cells }) => (cells[index] ?? '') !== '')?.cells[index]),
    };
  });
  return withoutStraySurnames(columns);
}

export function columnProblems({ fields }: Importer, columns: ImportColumn[]): ImportProblem[] {
  const given = columns.map(({ field }) => field);
  if (!given.some(Boolean)) return [{ code: 'import_no_known_columns' }];
  const repeated = columns.flatMap(({ field, part }, index) =>
    field &&
    part !== 'surname' &&
    columns.slice(0, index).some((other) => other.field === field && other.part === part)
      ? { column: columnLetter(index), field, code: 'import_repeated_column' }
      : [],
  );
  const missing = Object.entries(fields)
    .filter(([name, field]) => isNeeded(field) && !given.includes(name))
    .map(([field]) => ({ field, code: 'import_missing_column' }));
  return [...repeated, ...missing];
}
