import { invalid, type FieldErrors } from '@platform/domain/errors';
import { filterFields, type AnyValues } from '@platform/domain/fields';
import { fold } from '@platform/domain/text';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { requiring, type Importer } from '@platform/server/spreadsheets/import/importer';
import { IN_FORCE } from '../domain/lifecycle';
import { payrolls } from '../resource';

const ADVISER_FIGURES = ['grossCents', 'netCents', 'companyCostCents'];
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

/** Without the net a payslip would be calculated, and an estimate would stand in for the adviser's figures. */
export const payslipImporter = ({ fields }: Importer): Partial<Importer> => ({
  fields: requiring(
    filterFields(fields, (_, name) => !FOR_CALCULATING.includes(name)),
    ADVISER_FIGURES,
  ),
  checkNew: checkPayslip,
});
