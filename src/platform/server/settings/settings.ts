import { dayAt, type Day } from '@platform/domain/dates';
import { conflict, refuseIfAny } from '@platform/domain/errors';
import { initialValues, type AnyValues, type Fields, type Values } from '@platform/domain/fields';
import type { Reader } from '@platform/domain/format-value';
import { organisation } from '@platform/domain/organisation';
import type { Settings } from '@platform/domain/resource';
import { checkValues } from '@platform/domain/validation/check-values';
import { parseChanges } from '@platform/domain/validation/parse';
import { changedValues, describeChanges, recordAudit } from '../audit';
import { inTransaction, type BaseContext, type Context } from '../context';
import { checkLinks } from '../crud/check-links';
import { checkVersion } from '../crud/write-records';
import { argument, prepared } from '../db/prepared';
import { refuseDuringLongWork } from '../db/take-turns';
import { memoise } from '../memoise';
import { translator } from '../texts';

export type Saved<Of extends Fields> = Values<Of> & { version: number };

const savedSettings = prepared(({ db }) =>
  db.selectFrom('settings').selectAll().where('name', '=', argument<string>(0)),
);

/** Nearly every request reads the time zone. The row is read each time, and parsed only when it differs. */
const lastParsed = memoise((_: object): { content?: string; values: AnyValues } => ({ values: {} }));

/** What was never saved has its default, so a new setting needs no migration. */
export async function loadSettings<Of extends Fields>(
  ctx: BaseContext,
  settings: Settings<Of>,
): Promise<Saved<Of>> {
  const [row] = await savedSettings(ctx, settings.name);
  const { content = '{}', version = 0 } = row ?? {};
  const latest = lastParsed(settings);
  if (latest.content !== content || latest.values.version !== version)
    Object.assign(latest, {
      content,
      values: { ...initialValues(settings.fields), ...(JSON.parse(content) as AnyValues), version },
    });
  return { ...latest.values } as Saved<Of>;
}

export function saveSettings<Of extends Fields>(
  outer: Context,
  settings: Settings<Of>,
  input: unknown,
): Promise<Saved<Of>> {
  return inTransaction(outer, async (ctx) => {
    const { name, fields } = settings;
    const { version, ...previous } = await loadSettings<Fields>(ctx, settings);
    checkVersion(input, version);
    const next = { ...previous, ...parseChanges(fields, input) };
    refuseIfAny(checkValues(fields, next, { previous }));
    await checkLinks(ctx, fields, next, previous);
    const changes = changedValues(fields, previous, next);
    if (settings.heldByLongWork?.some((field) => field in changes)) await refuseDuringLongWork(ctx);
    const row = { name, version: version + 1, content: JSON.stringify(next) };
    const written = await ctx.db
      .insertInto('settings')
      .values(row)
      .onConflict((clash) => clash.column('name').doUpdateSet(row).where('settings.version', '=', version))
      .returning('name')
      .executeTakeFirst();
    if (!written) throw conflict('stale_version');
    await recordAudit(ctx, name, 'update', undefined, describeChanges(fields, previous, changes));
    return { ...next, version: row.version } as Saved<Of>;
  });
}

/** The business date: the day in the organisation's time zone, whatever the server's. */
export async function today(ctx: BaseContext): Promise<Day> {
  return dayAt(ctx.now, (await loadSettings(ctx, organisation)).timeZone);
}

/** For writing values in the language of whoever asked. */
export async function readerOf(ctx: BaseContext): Promise<Reader> {
  const { timeZone } = await loadSettings(ctx, organisation);
  return { t: translator(ctx.locale), locale: ctx.locale, timeZone };
}
