import type { BookingChange } from '@modules/bookings';
import { formatDay } from '@platform/domain/dates';
import { LOCALES } from '@platform/domain/locales';
import type { Context } from '@platform/server/context';
import { describeJob } from './drafts';

export type Reword = <Text extends string | null>(text: Text) => Text;

/** Returns a function that brings a text up to date. A draft may have been written in any of the languages. */
export async function rewordingFor(ctx: Context, { before, after }: BookingChange): Promise<Reword> {
  const pairs = new Map<string, string>();
  for (const locale of LOCALES)
    pairs.set(await describeJob(ctx, before, locale), await describeJob(ctx, after, locale));
  return <Text extends string | null>(text: Text) => {
    const [from, to] = [...pairs].find(([old]) => text?.includes(old)) ?? [];
    const described = from && to ? text?.replaceAll(from, () => to) : text;
    return (described?.replaceAll(formatDay(before.date), formatDay(after.date)) ?? null) as Text;
  };
}
