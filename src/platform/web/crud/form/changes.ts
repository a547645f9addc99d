import type { AnyValues } from '@platform/domain/fields';

export const differs = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a ?? null) !== JSON.stringify(b ?? null);

/** Those of `values` that are not as in `record`. */
export const changesTo = (record: AnyValues, values: AnyValues): AnyValues =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => differs(value, record[name])));
