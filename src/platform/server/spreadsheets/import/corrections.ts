import type { AnyValues } from '@platform/domain/fields';
import { fold } from '@platform/domain/text';
import type { Pairs } from './importer';

/** Those of these fields that the row gives. */
export const pairsOf = (names: readonly string[], record: AnyValues, values: AnyValues): Pairs =>
  Object.fromEntries(
    names.flatMap((name) => ((values[name] ?? null) === null ? [] : [[name, [record[name], values[name]]]])),
  );

const plain = (value: unknown): unknown => (typeof value === 'string' ? fold(value) : (value ?? null));

export const changedIn = (pairs: Pairs): string[] =>
  Object.entries(pairs).flatMap(([name, [from, to]]) => (plain(from) === plain(to) ? [] : name));

/** The record's values of these fields, which an empty cell must not erase. */
export const keptOf = (names: readonly string[], record: AnyValues): AnyValues =>
  Object.fromEntries(names.flatMap((name) => (record[name] === null ? [] : [[name, record[name]]])));
