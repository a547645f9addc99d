import { billing, formatOfCode, formatOfSeries, isCodeFormat, ISSUED, numberIn } from '@modules/invoices';
import { loadNextCode } from '@modules/invoices/server';
import { yearOf, type Day } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { parseValues } from '@platform/domain/validation/parse';
import type { Context } from '@platform/server/context';
import { isOneOf } from '@platform/server/crud/scope';
import { loadSettings, saveSettings } from '@platform/server/settings/settings';
import { NUMBERING_FIELDS, type MovingIn, type Numbering } from '../domain/moving-in';

async function readSeries(ctx: Context, series: string, isCorrective: boolean): Promise<Numbering> {
  const inUse = formatOfSeries(await loadSettings(ctx, billing), series);
  const last = await ctx.db
    .selectFrom('invoices')
    .select(['code', 'date'])
    .where('issuedElsewhere', '=', 1)
    .where(isOneOf('status', ISSUED))
    // A list may not say which invoice a corrective corrects.
    .where((eb) => {
      const corrects = eb('correctsId', 'is not', null).or('totalCents', '<', 0);
      return isCorrective ? corrects : eb.not(corrects);
    })
    .orderBy('date', 'desc')
    .orderBy((eb) => eb.fn('length', ['code']), 'desc')
    .orderBy('code', 'desc')
    .limit(1)
    .$narrowType<{ code: string; date: Day }>()
    .executeTakeFirst();
  const goesOn = last !== undefined && numberIn(inUse, yearOf(last.date), last.code) !== undefined;
  const format = (last && !goesOn && formatOfCode(last.code, yearOf(last.date))) || inUse;
  return { lastCode: last?.code ?? null, nextCode: await loadNextCode(ctx, series), format, goesOn };
}

export async function readNumbering(ctx: Context): Promise<MovingIn['numbering']> {
  const settings = await loadSettings(ctx, billing);
  const ordinary = await readSeries(ctx, settings.series, false);
  const corrective = await readSeries(ctx, settings.correctiveSeries, true);
  // The earlier program may have numbered both together, which the law does not allow.
  const format =
    corrective.format === ordinary.format
      ? formatOfSeries(settings, settings.correctiveSeries)
      : corrective.format;
  return { ordinary, corrective: { ...corrective, format } };
}

/** Gives the usual series and that of correctives these formats. An empty one goes back to the usual format. */
export async function saveNumbering(ctx: Context, input: unknown): Promise<void> {
  const { codeFormat, correctiveFormat } = parseValues(NUMBERING_FIELDS, input);
  for (const [name, format] of Object.entries({ codeFormat, correctiveFormat }))
    if (format && !isCodeFormat(format)) throw invalid({ [name]: 'invalid_code_format' });
  if (codeFormat && codeFormat === correctiveFormat)
    throw invalid({ correctiveFormat: 'code_format_shared' });
  const { series, correctiveSeries, codeFormats } = await loadSettings(ctx, billing);
  const given = [
    { prefix: series, codeFormat },
    { prefix: correctiveSeries, codeFormat: correctiveFormat },
  ];
  const others = codeFormats.filter(({ prefix }) => prefix !== series && prefix !== correctiveSeries);
  await saveSettings(ctx, billing, { codeFormats: [...given.filter((row) => row.codeFormat), ...others] });
}
