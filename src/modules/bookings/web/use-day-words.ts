import dayjs from 'dayjs';
import { useCallback } from 'react';
import type { Day } from '@platform/domain/dates';
import { LANGUAGE_TAGS } from '@platform/domain/locales';
import { useRuntime } from '@platform/web/runtime';

/** Writes a day with the names of its weekday or month, in dayjs's patterns, starting with a capital. */
export function useDayWords(): (day: Day, pattern: string) => string {
  const language = LANGUAGE_TAGS[useRuntime().locale].toLowerCase();
  return useCallback(
    (day, pattern) =>
      dayjs(day)
        .locale(language)
        .format(pattern)
        .replace(/^./, (initial) => initial.toUpperCase()),
    [language],
  );
}
