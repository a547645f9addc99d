import { matchRoutes } from 'react-router';
import { describe, expect, test } from 'vitest';
import { webModules } from '@app/web-modules';
import { CATALOGUE } from '@modules/help/server/catalogue';
import { guidesFor } from '@modules/help/server/guides';
import { buildAbility } from '@platform/domain/ability';
import { LOCALES } from '@platform/domain/locales';
import { allResources, allSettings } from '@platform/domain/registry';
import { MODULE_AREAS } from '@platform/domain/resource';
import { ROLES } from '@platform/domain/roles';
import { accountPages } from '@platform/web/routes';

const FILES = Object.keys(import.meta.glob('/locales/*/guides/*'));
const TEXTS = import.meta.glob('/locales/*/*.json', { eager: true, import: 'default' });
const ENTRIES = Object.values(CATALOGUE).flatMap((guides) => Object.entries(guides));

/** What a route's parameter can be. Any other is an id. */
const VALUES = {
  ':area': MODULE_AREAS,
  ':group': allSettings().map(({ name }) => name),
  ':name': ENTRIES.map(([name]) => name),
};
const ROUTES = accountPages(webModules);
const PATHS = ROUTES.flatMap(({ path }) => {
  const parameter = /:\w+/.exec(path)?.[0] ?? '';
  return parameter ? (VALUES[parameter] ?? ['303']).map((value) => path.replace(parameter, value)) : path;
});

function pathsOpenTo(role) {
  const ability = buildAbility({ id: 1, role, approved: true, readsPublished: true, projectIds: [1] });
  return PATHS.filter((path) => matchRoutes(ROUTES, path)[0].route.allowed?.(ability) ?? true);
}

const found = (text: string, pattern: RegExp) =>
  [...text.replace(/\s+/g, ' ').matchAll(pattern)].map((match) => match[1]);
const linksIn = ({ body }) => found(body, /\]\((.*?)\)/g);
const labelsIn = ({ body }) => found(body, /\*\*(.+?)\*\*/g);

/** Each guide once, whoever reads it. */
const allGuides = (locale) => [
  ...new Map(ROLES.flatMap((role) => guidesFor(role, locale)).map((guide) => [guide.name, guide])).values(),
];

const flatten = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
const textsOf = (locale: string) =>
  Object.entries(TEXTS).flatMap(([path, texts]) => (path.includes(`/${locale}/`) ? flatten(texts) : []));

test('every guide has a file in each language, and every file is a guide', () => {
  const expected = LOCALES.flatMap((locale) =>
    ENTRIES.map(([name]) => `/locales/${locale}/guides/${name}.md`),
  );
  expect(FILES.toSorted()).toEqual(expected.toSorted());
});

test('every screen that the catalogue names exists', () => {
  const screens = ENTRIES.flatMap(([, [, ...own]]) => own);
  expect(screens.filter((screen) => !PATHS.includes(screen) && !PATHS.includes(`${screen}/303`))).toEqual([]);
});

describe.each(ROLES)('%s', (role) => {
  const open = pathsOpenTo(role);

  test('has a guide on every page', () => {
    expect(open.length).toBeGreaterThan(40);
    expect(open.filter((path) => guidesFor(role, 'es', path).length === 0)).toEqual([]);
  });

  test('may open every page, view and guide that their guides link to', () => {
    const guides = guidesFor(role, 'es');
    const leadsSomewhere = (link: string) => {
      const { pathname, searchParams } = new URL(link, 'http://local.invalid');
      if (pathname.startsWith('/help/')) return guides.some(({ name }) => pathname === `/help/${name}`);
      const list = allResources().find(({ path }) => path === pathname);
      const filters = [...searchParams].every(([key, value]) =>
        (key === 'view' ? list.views : list.fields[key].options).includes(value),
      );
      return link.startsWith('/') && open.includes(pathname) && filters;
    };
    expect(guides.flatMap(linksIn).filter((link) => !leadsSomewhere(link))).toEqual([]);
  });
});

describe.each(['es-ga', 'gb'])('%s', (locale) => {
  const [spanish, translated] = [allGuides('es'), allGuides(locale)];

  test('has the steps, headings and links of the Spanish, in its own words', () => {
    const outline = (guide) => [guide.name, guide.body.match(/^(\d+\.|-|##) /gm), linksIn(guide)];
    expect(translated.map(outline)).toEqual(spanish.map(outline));
    expect(translated.filter(({ body }, index) => !body || body === spanish[index].body)).toEqual([]);
  });

  test('puts in bold only what the screen says, and the same labels as the Spanish', () => {
    const [spanishTexts, ownTexts] = [textsOf('es'), new Map(textsOf(locale))];
    const translations = (label: string) =>
      spanishTexts.filter(([, text]) => text === label).map(([key]) => ownTexts.get(key));
    const wrong = spanish.flatMap((guide, index) => {
      const [labels, own] = [labelsIn(guide), labelsIn(translated[index])];
      expect(own, guide.name).toHaveLength(labels.length);
      return labels.flatMap((label, place) =>
        translations(label).includes(own[place]) ? [] : `${guide.name}: ${label} / ${own[place]}`,
      );
    });
    expect(wrong).toEqual([]);
  });
});
