import { describe, expect, test } from 'vitest';
import { allResources, allSettings } from '@platform/domain/registry';

const FILES = import.meta.glob('../../../locales/*/*.json', { eager: true, import: 'default' });
const SOURCE = Object.values(
  import.meta.glob('../../../src/**/*.{ts,tsx}', { eager: true, query: '?raw', import: 'default' }),
).join('\n');

const flatten = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const entriesOf = (locale: string) =>
  Object.entries(FILES).flatMap(([path, texts]) => (path.includes(`/${locale}/`) ? flatten(texts) : []));

const spanish = new Map(entriesOf('es'));
const exists = (key: string) => spanish.has(key) || spanish.has(`${key}_other`);
const found = (pattern: RegExp) => [...SOURCE.matchAll(pattern)].map((match) => match[1]);

/** For each text that a declaration needs, the keys that may provide it. */
function neededBy({ name, fields, actions = {}, downloads = {}, views = [], path, grants }) {
  const ofFields = (set) =>
    Object.entries(set).flatMap(([field, declared]) => [
      ...(declared.kind === 'json' ? [] : [[`${name}.fields.${field}`, `fields.${field}`]]),
      ...(declared.options ?? []).map((option) => [
        `${name}.options.${field}.${option}`,
        `options.${field}.${option}`,
      ]),
      ...ofFields(declared.fields ?? {}),
    ]);
  const creatable = path && grants.some((grant) => grant.can.includes('create'));
  return [
    ...[
      'title',
      ...(path || !grants ? ['description'] : []),
      ...(path ? ['one'] : []),
      ...(creatable ? ['create'] : []),
    ].map((key) => [`${name}.${key}`]),
    ...ofFields(fields),
    ...Object.entries(actions).flatMap(([verb, { input = {} }]) => [
      [`${name}.actions.${verb}.label`],
      [`${name}.actions.${verb}.done`],
      ...ofFields(input),
    ]),
    ...Object.keys(downloads).map((verb) => [`${name}.downloads.${verb}`]),
    ...views.map((view) => [`${name}.views.${view}`]),
  ];
}

const needed = [...allResources(), ...allSettings()].flatMap(neededBy);

describe.each(['es-ga', 'gb'])('%s', (locale) => {
  const texts = new Map(entriesOf(locale));

  test('has the keys and the placeholders of the Spanish', () => {
    const outline = (entries) =>
      Object.fromEntries(
        [...entries].map(([key, text]) => [key, [...new Set(text.match(/{{.*?}}/g))].sort()]),
      );
    expect(outline(texts)).toEqual(outline(spanish));
  });

  test('copies no Spanish sentence', () => {
    const words = (text: string) => text.replace(/{{.*?}}/g, '').match(/\p{L}{2,}/gu)?.length ?? 0;
    expect([...texts].filter(([key, text]) => words(text) > 7 && text === spanish.get(key))).toEqual([]);
  });
});

test('no key is defined twice', () => {
  const keys = entriesOf('es').map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('every text that a declaration or the code asks for exists', () => {
  const errorCodes = [
    ...found(/(?:new AppError\(\s*\d+,\s*|\bconflict\(\s*)'(\w+)'/g),
    ...found(/\binvalid\(\{ [^:{}]+: '(\w+)' \}/g),
  ];
  const asked = [
    ...needed,
    ...found(/\bt\(\s*'([^']+)'/g).map((key) => [key]),
    ...errorCodes.map((code) => [`errors.${code}`]),
  ];
  expect(asked.filter((keys) => !keys.some(exists)).map(([key]) => key)).toEqual([]);
});

test('every text is used', () => {
  const declared = new Set(needed.flat());
  const literals = new Set(found(/(?<=['"`])([\w./-]+)(?=['"`])/g));
  const words = new Set([...literals, ...found(/\b(\w+)(?=[:,(])/g)]);
  // A key built as `${name}.hints.${field}` counts as used if the source names each of its variable parts.
  const patterns = found(/`((?:[\w.-]*\$\{[^}`]+\})+[\w.-]*)`/g)
    .filter((template) => /[a-z]{3}/.test(template.replace(/\$\{[^}]+\}/g, '')))
    .map(
      (template) =>
        new RegExp(
          `^${template
            .replace(/\$\{[^}]+\}/g, '*')
            .replaceAll('.', '\\.')
            .replaceAll('*', '([^.]+)')}$`,
        ),
    );
  const isBuilt = (key: string) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((part) => words.has(part)),
    );
  const isUsed = (key: string) =>
    declared.has(key) || literals.has(key) || key.startsWith('antd.') || isBuilt(key);
  expect(
    [...spanish.keys()].filter((key) => !isUsed(key.replace(/_(one|other|zero)$/, '')) && !isUsed(key)),
  ).toEqual([]);
});
