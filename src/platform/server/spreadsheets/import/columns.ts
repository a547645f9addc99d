/** Gives each column of a file to a field. */
import { isNeeded } from '@platform/domain/fields';
import {
  columnLetter,
  type ImportChoices,
  type ImportColumn,
  type ImportProblem,
} from '@platform/domain/spreadsheets/import-report';
import { fold } from '@platform/domain/text';
import { excerptOf, type ReadCell, type TableRow } from '../table';
import { isOneOfWords } from './headers';
import type { Importer, MatchHeader } from './importer';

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

const isRepeatable = (part: ImportColumn['part']): boolean => part === 'surname' || part === 'gathered';

function sampleOf(rows: TableRow[], index: number): string {
  const row = rows.find(({ cells }) => (cells[index] ?? '') !== '');
  return excerptOf(row?.shown?.[index]?.text ?? row?.cells[index]);
}

export function mapColumns(
  importer: Importer,
  header: readonly ReadCell[],
  rows: TableRow[],
  match: MatchHeader,
  { mapping = {}, mappingByHeader = {} }: ImportChoices,
): ImportColumn[] {
  const width = header.length || rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const headers = Array.from({ length: width }, (_, index) => excerptOf(header[index]));
  const named = new Map(Object.entries(mappingByHeader).map(([text, field]) => [fold(text), field]));
  const claims = importer.claimColumns?.(headers, match, rows) ?? [];
  const matches = headers.map((text, index) => {
    const [chosen, claim] = [index in mapping ? mapping[index] : named.get(fold(text)), claims[index]];
    if (claim && (chosen === undefined || chosen === claim.field))
      return { part: undefined, ...claim, rank: 0 };
    const { field = null, rank = -1 } =
      (chosen === undefined ? match(header[index] ?? '') : { field: chosen, rank: -1 }) ?? {};
    return { field, rank, part: partOf(importer, field, text) };
  });
  const columns = matches.map(({ field, rank, part }, index) => {
    const outranked =
      !isRepeatable(part) &&
      matches.some((other) => other.field === field && other.part === part && other.rank < rank);
    return {
      header: headers[index] ?? '',
      ...(outranked ? { field: null } : { field, part }),
      ...(claims[index]?.field === null && !field && { isSpare: true }),
      sample: sampleOf(rows, index),
    };
  });
  return withoutStraySurnames(columns);
}

export function columnProblems(
  { fields, updateKeys }: Importer,
  columns: ImportColumn[],
  { existing }: ImportChoices,
): ImportProblem[] {
  const given = columns.map(({ field }) => field);
  if (!given.some(Boolean)) return [{ code: 'import_no_known_columns' }];
  const repeated = columns.flatMap(({ field, part }, index) =>
    field &&
    !isRepeatable(part) &&
    columns.slice(0, index).some((other) => other.field === field && other.part === part)
      ? { column: columnLetter(index), field, code: 'import_repeated_column' }
      : [],
  );
  const missing = Object.entries(fields)
    .filter(([name, field]) => isNeeded(field) && !given.includes(name))
    .map(([field]) => ({ field, code: 'import_missing_column' }));
  const lacksKey =
    existing === 'update' && !updateKeys.some((key) => key.every((name) => given.includes(name)));
  return [
    ...repeated,
    ...missing,
    ...(lacksKey ? [{ field: updateKeys[0]?.[0], code: 'import_no_key_column' }] : []),
  ];
}
