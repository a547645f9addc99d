import { createRequire } from 'node:module';
import * as antd from 'antd';
import { createElement, type ComponentType } from 'react';
import { renderToString } from 'react-dom/server';
import type { Plugin } from 'vite';
import { THEMES } from '@platform/web/shell/themes';

// Required rather than imported, so that it is antd's own CommonJS copy of the style engine.
const { createCache, extractStyle, StyleProvider } = createRequire(import.meta.url)(
  '@ant-design/cssinjs',
) as typeof import('@ant-design/cssinjs');

/**
 * The components whose styles are in the stylesheet, by their folder in antd.
 * Any other still works, but is unstyled until the scripts run.
 */
const COMPONENTS: Record<string, (keyof typeof antd)[]> = {
  alert: ['Alert'],
  button: ['Button'],
  card: ['Card'],
  checkbox: ['Checkbox'],
  grid: ['Col', 'Row'],
  drawer: ['Drawer'],
  dropdown: ['Dropdown'],
  empty: ['Empty'],
  form: ['Form'],
  input: ['Input'],
  // Only dropdowns hold one, and they bring their own rules for it.
  menu: [],
  modal: ['Modal'],
  pagination: ['Pagination'],
  popconfirm: ['Popconfirm'],
  popover: ['Popover'],
  progress: ['Progress'],
  radio: ['Radio'],
  select: ['Select'],
  skeleton: ['Skeleton'],
  space: ['Space'],
  spin: ['Spin'],
  switch: ['Switch'],
  table: ['Table'],
  tabs: ['Tabs'],
  tooltip: ['Tooltip'],
  typography: ['Typography'],
};

/** Classes that no page has: right-to-left text, antd's own colours, its responsive grid and its other inputs. */
const UNUSED_CLASSES = [
  /-rtl\b/,
  /-(blue|purple|cyan|green|magenta|pink|red|orange|yellow|volcano|geekblue|lime|gold)\b/,
  /\.ant-col-(xs|sm|md|lg|xl|xxl|push|pull|offset|order)-/,
  /\.ant-(input|select)[a-z-]*-(filled|underlined|borderless)\b/,
];

const isUnused = (selector: string): boolean =>
  UNUSED_CLASSES.some((pattern) => pattern.test(selector.replace(/:not\([^)]*\)?/g, '')));

/** Nothing is drawn until the stylesheet has arrived, so it holds no rule that cannot apply. */
const withoutUnusedRules = (css: string): string =>
  css.replace(/(?<=^|[{}])([^{}]+)\{[^{}]*\}/g, (rule, selectors: string) =>
    selectors.split(',').every(isUnused) ? '' : rule,
  );

function stylesOf(theme: antd.ThemeConfig): string {
  const cache = createCache();
  const samples = Object.values(COMPONENTS)
    .flat()
    .map((name) =>
      createElement(
        antd[name] as ComponentType,
        { key: name },
        name === 'Dropdown' ? createElement('i') : null,
      ),
    );
  renderToString(
    createElement(StyleProvider, { cache }, createElement(antd.ConfigProvider, { theme }, samples)),
  );
  return withoutUnusedRules(extractStyle(cache, true));
}

/** One stylesheet for each theme, so that no request has to work them out. They differ only in their variables. */
export const extractThemeStyles = (): Record<string, string> =>
  Object.fromEntries(Object.entries(THEMES).map(([name, theme]) => [name, stylesOf(theme)]));

/** `genStyleHooks(name, ` and then comes the function that writes the component's rules. */
const BEFORE_RULES = /genStyleHooks\((?:'\w+'|\[[^\]]+\]), /g;

/** The browser needs no code to write rules that the stylesheet holds. The variables are still set by script. */
export const withoutExtractedStyles: Plugin = {
  name: 'without-extracted-styles',
  transform(code, id) {
    const [, folder = ''] = /antd\/es\/([\w-]+)\/style\/index\.js$/.exec(id) ?? [];
    // The bundler drops the branch that is never taken, and all that only it used.
    return folder in COMPONENTS ? code.replace(BEFORE_RULES, '$& true ? () => [] : ') : null;
  },
};
