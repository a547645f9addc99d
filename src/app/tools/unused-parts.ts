import type { Plugin } from 'vite';

/** Parts that a library always imports and that Tramoia never runs: the importing file, and what it imports. */
const UNUSED_PARTS: [importer: RegExp, source: RegExp][] = [
  [/antd\/es\/card\/Card\.js$/, /\/tabs$/],
  [/antd\/es\/table\/hooks\/useFilter\/FilterDropdown\.js$/, /\/tree$/],
  [/kbar\/lib\/index\.js$/, /^\.\/(useMatches|KBarResults|KBarAnimator|KBarPositioner)$/],
  [/@ant-design\/pro-provider\/es\/intl\.js$/, /^\.\/locale\//],
];

const PLACEHOLDER = '\0unused-part';

/** Keeps them out of the browser's script. Whoever starts to use one gets an error that leads here. */
export const withoutUnusedParts: Plugin = {
  name: 'without-unused-parts',
  enforce: 'pre',
  resolveId: (source, importer = '') =>
    UNUSED_PARTS.some(([from, what]) => from.test(importer) && what.test(source)) ? PLACEHOLDER : null,
  load: (id) =>
    id === PLACEHOLDER
      ? `export default () => { throw new Error('Left out of the build by unused-parts.ts'); };`
      : null,
};
