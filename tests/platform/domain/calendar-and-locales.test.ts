import { expect, test } from 'vitest';
import { addDays, dayAt, formatTimestamp, isDay, parseDay } from '@platform/domain/dates';
import { detectLocale, splitLocale } from '@platform/domain/locales';
import { pageAfterLogin } from '@platform/web/navigation';

test('the business day follows the organisation’s time zone', () => {
  const instant = new Date('2026-09-30T22:30:00Z');
  expect(dayAt(instant, 'Europe/Madrid')).toBe('2026-10-01');
  expect(dayAt(instant, 'Atlantic/Canary')).toBe('2026-09-30');
  expect(formatTimestamp(instant.toISOString(), 'Europe/Madrid')).toBe('01/10/2026 00:30');
});

test('days are real ones, and adding crosses a change of the clocks', () => {
  expect(['2028-02-29', '2026-02-29', '2026-13-01', '2026-1-1', '0001-01-01'].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(addDays('2026-10-24', 2)).toBe('2026-10-26');
});

test.each([
  ['gl-ES,gl;q=0.9,es;q=0.8', 'es-ga'],
  ['fr-FR,fr;q=0.9,es;q=0.5,en;q=0.7', 'gb'],
  ['es-MX', 'es'],
  ['en;q=0, de', undefined],
  ['*', undefined],
])('Accept-Language %j asks for %s', (header, locale) => {
  expect(detectLocale(header)).toBe(locale);
});

test('only a whole first segment is a locale prefix', () => {
  expect(splitLocale('/es-ga/users/3')).toEqual({ locale: 'es-ga', path: '/users/3' });
  expect(splitLocale('/gb')).toEqual({ locale: 'gb', path: '/' });
  expect(splitLocale('/gbx')).toEqual({ locale: 'es', path: '/gbx' });
});

test('after logging in, only a page of this site is opened', () => {
  const after = (next: string) => pageAfterLogin(`?${new URLSearchParams({ next })}`);
  expect(after('/users?role=admin')).toBe('/users?role=admin');
  for (const outside of [
    'https://example.org',
    '//example.org',
    '/\\example.org',
    '/\t/example.org',
    '/.//example.org',
    'javascript:1',
  ]) {
    expect(after(outside), outside).toBe('/homepage');
  }
});

test('a typed day is read day first, and one that does not exist is not guessed at', () => {
  expect(new Set(['3/4/2026', ' 03-04-26 ', '03.04.2026', '03042026', '2026-04-03'].map(parseDay))).toEqual(
    new Set(['2026-04-03']),
  );
  expect(new Set(['04/13/2026', '29/02/2026', '3/4', '3/4/202', 'tomorrow'].map(parseDay))).toEqual(
    new Set([undefined]),
  );
});
