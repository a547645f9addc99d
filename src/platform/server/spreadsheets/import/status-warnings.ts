import type { Resource } from '@platform/domain/resource';
import {
  columnLetter,
  type ImportColumn,
  type ImportProblem,
} from '@platform/domain/spreadsheets/import-report';
import { optionLabel } from '@platform/domain/texts';
import type { Context } from '../../context';
import { translator } from '../../texts';
import { isOneOfWords } from './headers';
import type { ImportPlan } from './import-rows';

function statusOnArrival({ locale }: Context, { name, fields: { status } }: Resource): string | undefined {
  if (status?.kind !== 'choice' || !status.readOnly || !status.default) return undefined;
  return optionLabel(translator(locale), name, 'status', status.default);
}

/** A status changes only by an action, so a column of them is left out. The person must know what arrives instead. */
export function statusWarnings(ctx: Context, { importer, layout }: ImportPlan): ImportProblem[] {
  const status = statusOnArrival(ctx, importer.resource);
  if (!status) return [];
  const isLeftOut = ({ field, header }: ImportColumn, index: number): boolean =>
    !field &&
    isOneOfWords('spreadsheets.words.status', header) &&
    layout.rows.some(({ cells }) => (cells[index] ?? '') !== '');
  return layout.columns.flatMap((column, index) =>
    isLeftOut(column, index)
      ? {
          column: columnLetter(index),
          code: importer.statusWarning ?? 'import_status_left_out',
          params: { header: column.header, ...(!importer.statusWarning && { status }) },
        }
      : [],
  );
}
