import type { Locale } from '@platform/domain/locales';
import type { Role } from '@platform/domain/roles';
import { closeness, closestFirst, NO_MATCH } from '@platform/domain/search';
import { switchOf } from '@platform/domain/switches';
import { fold } from '@platform/domain/text';
import { HELP_PATH, screenOf, type Guide, type Topic } from '../domain/guide';
import { CATALOGUE } from './catalogue';

/** Bundled with the server, so that no page loads them until they are asked for. */
const FILES = import.meta.glob<string>('/locales/*/guides/*.md', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const ENTRIES = Object.entries(CATALOGUE).flatMap(([topic, guides]) =>
  Object.entries(guides).map(([name, [readers, ...screens]]) => ({
    name,
    topic: topic as Topic,
    readers,
    screens,
  })),
);

const LINK_TO_GUIDE = new RegExp(`\\[([^\\]]+)\\]\\(${HELP_PATH}/([\\w-]+)\\)`, 'g');

/** One line, without the backslashes that Markdown needs in a name such as VERI*FACTU. */
const plain = (markdown: string): string => markdown.replaceAll('\\', '').replace(/\s+/g, ' ');

/** A file is a heading, a paragraph that sums it up, and the rest. */
function readText(name: string, locale: Locale): Pick<Guide, 'title' | 'summary' | 'body'> {
  const [heading = '', summary = '', ...rest] = (FILES[`/locales/${locale}/guides/${name}.md`] ?? '').split(
    /\r?\n\r?\n/,
  );
  return { title: plain(heading.replace('# ', '')), summary: plain(summary), body: rest.join('\n\n') };
}

/** A guide is about its first screen. It stays while any module that it covers is on. */
function isAboutModuleInUse(screens: string[], switchedOff: readonly string[]): boolean {
  const switches = screens.map(switchOf);
  return !switches[0] || switches.some((name) => name && !switchedOff.includes(name));
}

/** A role's guides, or only those about the page at `path`. A link to a guide that it lacks becomes plain text. */
export function guidesFor(
  role: Role,
  locale: Locale,
  path?: string,
  switchedOff: readonly string[] = [],
): Guide[] {
  const own = ENTRIES.filter(
    ({ readers, screens }) => readers.includes(role) && isAboutModuleInUse(screens, switchedOff),
  );
  const unlinkOthers = (link: string, words: string, target: string): string =>
    own.some(({ name }) => name === target) ? link : words;
  return own
    .filter(({ screens }) => path === undefined || screens.includes(screenOf(path)))
    .map(({ name, topic }) => {
      const { title, summary, body } = readText(name, locale);
      return { name, topic, title, summary, body: body.replace(LINK_TO_GUIDE, unlinkOthers) };
    });
}

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\d]+/gu) ?? [];

/** Those whose title matches come first, then those whose summary does, then those that only mention the words. */
export function searchGuides(guides: Guide[], query: string): Guide[] {
  const terms = wordsOf(query);
  const hasAll = (words: string[]): boolean =>
    terms.every((term) => words.some((word) => word.startsWith(term)));
  const mentioning = guides.filter(({ title, summary, body }) => {
    const withoutPaths = body.replace(/\]\(.*?\)/g, '');
    return terms.length > 0 && hasAll(wordsOf(`${title} ${summary} ${withoutPaths}`));
  });
  return closestFirst(mentioning, ({ title, summary }) =>
    hasAll(wordsOf(`${title} ${summary}`)) ? closeness(title, query) : NO_MATCH + 1,
  );
}
