import { EMPLOYMENT_TYPES } from '@modules/rate-tables';
import { invalid, type FieldErrors } from '@platform/domain/errors';
import { filterFields, type AnyValues } from '@platform/domain/fields';
import { lastDayOf } from '@platform/domain/months';
import { readMonth } from '@platform/domain/spreadsheets/cell-dates';
import type { ImportColumn } from '@platform/domain/spreadsheets/import-report';
import { fold } from '@platform/domain/text';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { create } from '@platform/server/crud/operations';
import { isOneOf } from '@platform/server/crud/scope';
import { isOneOfWords } from '@platform/server/spreadsheets/import/headers';
import {
  requiring,
  type ColumnClaim,
  type Gathered,
  type Importer,
  type ImportOptions,
  type MatchHeader,
} from '@platform/server/spreadsheets/import/importer';
import type { TableRow } from '@platform/server/spreadsheets/table';
import { IN_FORCE } from '../domain/lifecycle';
import { payrolls } from '../resource';
import { createApproved, payslipCorrections } from './copied-payslips';

const ADVISER_FIGURES = ['grossCents', 'netCents', 'companyCostCents'];
/** Forms 111 and 190 need them, and an approved payslip can no longer be given them. */
const FOR_THE_RETURNS = ['irpfCents', 'workerContributionsCents'];
/** An adviser's payslip keeps neither, so no column may seem to fill them. */
const FOR_CALCULATING = ['irpfRate', 'budgetCents'];
/** The top withholding rate, 47%, read as euros. */
const TOP_RATE_AS_CENTS = 47_00;

/** A column headed `IRPF` may hold either. A few euros that are under 1.5% of the gross are likelier a rate. */
function looksLikeRate({ irpfCents, grossCents }: AnyValues): boolean {
  const cents = Number(irpfCents ?? 0);
  return cents > 0 && cents <= TOP_RATE_AS_CENTS && cents * 200 < Number(grossCents) * 3;
}

/** A corrected row must not pay someone twice. Only a concept of its own makes it a second payslip of that day. */
async function checkPayslip(ctx: Context, values: AnyValues): Promise<FieldErrors> {
  const { method = 'adviser', professionalId, date } = values;
  if (method !== 'adviser') throw invalid({ method: 'import_calculated_payslip' });
  const concept = fold((values.concept as string | undefined) ?? '');
  const sameDay = await getRows(ctx, payrolls, { professionalId, date, status: ['draft', ...IN_FORCE] });
  if (sameDay.some((other) => !concept || concept === fold(other.concept ?? '')))
    throw invalid({ date: 'import_payslip_exists' });
  return {
    ...(sameDay.length > 0 && { date: 'import_second_payslip' }),
    ...(looksLikeRate(values) && { irpfCents: 'import_irpf_like_rate' }),
  };
}

/** A payroll summary names each row's month, and its payslip bears the last day of that. */
function claimMonth(headers: string[], match: MatchHeader): (ColumnClaim | undefined)[] {
  const hasDate = headers.some((header) => match(header)?.field === 'date');
  const index = hasDate
    ? -1
    : headers.findIndex((header) => isOneOfWords('spreadsheets.words.month', header));
  return headers.map((_, each) => (each === index ? { field: 'date', part: 'gathered' } : undefined));
}

function monthReader(columns: ImportColumn[], thisYear: number): (row: TableRow) => Gathered {
  const index = columns.findIndex(({ part }) => part === 'gathered');
  return ({ cells }) => {
    const month = readMonth(cells[index] ?? '', thisYear);
    return { cells: { date: month ? lastDayOf(month) : String(cells[index] ?? '') }, notes: [] };
  };
}

/**
 * Without the net a payslip would be calculated, and an estimate would stand in for the adviser's figures. Whoever may
 * pay can bring rows in as approved or paid.
 */
export function payslipImporter(
  { fields }: Importer,
  { actor, now }: Context,
  { arrival = 'drafts', contractType }: ImportOptions,
): Partial<Importer> {
  const kept = requiring(
    filterFields(fields, (_, name) => !FOR_CALCULATING.includes(name)),
    ADVISER_FIGURES,
  );
  const defaults = contractType ? { contractType } : {};
  const common: Partial<Importer> = {
    fields: kept,
    options: {
      ...(actor.ability.can('pay', payrolls.name) && { arrival: ['drafts', 'unpaid', 'paid'] }),
      contractType: [...new Set([payrolls.fields.contractType.default, ...EMPLOYMENT_TYPES])],
    },
    claimColumns: claimMonth,
    gatherer: (columns) => monthReader(columns, now.getUTCFullYear()),
    checkNew: checkPayslip,
    create: (ctx, values) => create(ctx, payrolls, { ...defaults, ...values }),
  };
  if (arrival === 'drafts') return common;
  return {
    ...common,
    fields: { ...requiring(kept, FOR_THE_RETURNS), paidOn: { kind: 'date', past: true } },
    among: isOneOf('status', ['draft', ...IN_FORCE]),
    updateKeys: [
      ['professionalId', 'date', 'concept'],
      ['professionalId', 'date'],
    ],
    corrections: payslipCorrections(arrival === 'paid', defaults),
    statusWarning: 'import_payment_status_left_out',
    create: (ctx, values) => createApproved(ctx, { ...defaults, ...values }, arrival === 'paid'),
  };
}
