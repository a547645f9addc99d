import { sql } from 'kysely';
import { loadCredentials } from '@modules/certificate/server';
import { dayAt, formatDay, type Day } from '@platform/domain/dates';
import { invalid, refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import { organisation } from '@platform/domain/organisation';
import { hasSpanishForm } from '@platform/domain/party';
import { inTransaction, type Context } from '@platform/server/context';
import { loadSettings, saveSettings, today } from '@platform/server/settings/settings';
import { environmentOn, verifactu, type VerifactuSettings } from '../domain/settings';
import { SYSTEM } from './record-xml';

const yearEnd = (day: Day): Day => `${day.slice(0, 4)}-12-31`;

/** Orden HAC/1177/2024, art. 17.2: sending goes on to the end of the last year in which it was used. */
async function loadLastMandatoryDay(ctx: Context): Promise<Day | undefined> {
  const { latest } = await ctx.db
    .selectFrom('verifactu_records as record')
    .innerJoin('verifactu_chains as chain', 'chain.id', 'record.chainId')
    .select(sql<string | null>`max(record."generatedAt")`.as('latest'))
    .where('chain.environment', '=', 'production')
    .where('record.isAmendment', '=', 0)
    .where('record.isAnnulment', '=', 0)
    .executeTakeFirstOrThrow();
  const { timeZone } = await loadSettings(ctx, organisation);
  return latest ? yearEnd(dayAt(new Date(latest), timeZone)) : undefined;
}

async function readinessErrors(ctx: Context, next: VerifactuSettings): Promise<FieldErrors> {
  if (next.mode === 'off') return {};
  const isProduction = next.mode === 'production';
  const declaration = ['makerAddress', 'declaredVersion', 'declaredOn', 'declaredAt'] as const;
  const needed = ['makerName', 'makerTaxId', ...(isProduction ? declaration : [])] as const;
  const errors: FieldErrors = Object.fromEntries(
    needed.filter((name) => !next[name]).map((name) => [name, 'required']),
  );
  if (next.makerTaxId && !hasSpanishForm(next.makerTaxId)) errors.makerTaxId = 'verifactu_spanish_only';
  if (!isProduction) return errors;
  if (next.declaredVersion !== SYSTEM.version) errors.declaredVersion ??= 'verifactu_other_version';
  const credentials = await loadCredentials(ctx);
  if (!credentials || credentials.expired) errors.mode = 'verifactu_needs_certificate';
  return errors;
}

/** The rules need the settings as they would stand, so they run after the write, and a refusal undoes it. */
export function saveVerifactuSettings(outer: Context, input: unknown): Promise<VerifactuSettings> {
  return inTransaction(outer, async (ctx) => {
    const previous = await loadSettings(ctx, verifactu);
    const next = await saveSettings(ctx, verifactu, input);
    const day = await today(ctx);
    if (next.endsOn && next.endsOn !== previous.endsOn && next.endsOn !== yearEnd(day))
      throw invalid({ endsOn: 'verifactu_year_end_only' });
    if (next.declaredOn && next.declaredOn > day) throw invalid({ declaredOn: 'in_the_future' });
    const until = await loadLastMandatoryDay(ctx);
    if (until && day <= until && environmentOn(next, day) !== 'production') {
      const field = next.mode === 'production' ? 'startsOn' : 'mode';
      throw invalid({ [field]: 'verifactu_bound_until' }, { date: formatDay(until) });
    }
    refuseIfAny(await readinessErrors(ctx, next));
    return next;
  });
}
