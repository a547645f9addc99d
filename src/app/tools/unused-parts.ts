import type { Plugin } from 'vite';

const THROWS = `export default () => { throw new Error('Left out of the build by unused-parts.ts'); };`;

/** Parts that a library always imports and Tramoia never needs: the importing file, its import, and any stand-in. */
const UNUSED_PARTS: [importer: RegExp, source: RegExp, standIn?: string][] = [
  [/antd\/es\/card\/Card\.js$/, /\/tabs$/],
  [/antd\/es\/table\/hooks\/useFilter\/FilterDropdown\.js$/, /\/tree$/],
  [/kbar\/lib\/index\.js$/, /^\.\/(useMatches|KBarResults|KBarAnimator|KBarPositioner)$/],
  [/@ant-design\/pro-provider\/es\/intl\.js$/, /^\.\/locale\//],
  [/side-channel[\w-]*\/index\.js$/, /^object-inspect$/],
  // refine's `useTable` asks `Grid.useBreakpoint` for a pager that we never show, and the answer redraws every row.
  [/antd\/es\/grid\/index\.js$/, /\/useBreakpoint$/, 'export default () => ({});'],
  // Only a table with a fixed header needs the scrollbar's size, and measuring it lays the page out again.
  [
    /rc-table\/es\/Table\.js$/,
    /\/getScrollBarSize$/,
    'export const getTargetScrollBarSize = () => ({ width: 0, height: 0 });',
  ],
  [/rc-resize-observer\//, /^resize-observer-polyfill$/, 'export default ResizeObserver;'],
  [
    /axios\/lib\/adapters\/adapters\.js$/,
    /^\.\/fetch\.js$/,
    'export const getFetch = () => false, isFetchAdapter = () => false;',
  ],
];

const PLACEHOLDER = '\0unused-part-';

/** Keeps them out of the browser's script. Whoever starts to use one with no stand-in gets an error that leads here. */
export const withoutUnusedParts: Plugin = {
  name: 'without-unused-parts',
  enforce: 'pre',
  resolveId(source, importer = '') {
    const index = UNUSED_PARTS.findIndex(([from, what]) => from.test(importer) && what.test(source));
    return index < 0 ? null : PLACEHOLDER + index;
  },
  load: (id) =>
    id.startsWith(PLACEHOLDER) ? (UNUSED_PARTS[Number(id.slice(PLACEHOLDER.length))]?.[2] ?? THROWS) : null,
};
