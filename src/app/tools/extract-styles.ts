import { createRequire } from 'node:module';
import { ConfigProvider } from 'antd';
import { createElement, type ReactNode } from 'react';
import { THEMES } from '@platform/web/shell/themes';

// Required rather than imported, so that it shares antd's CommonJS copy of the style engine.
const { extractStyle } = createRequire(import.meta.url)(
  '@ant-design/static-style-extract',
) as typeof import('@ant-design/static-style-extract');

/** antd's styles as one stylesheet for each theme, so that no request has to work them out. */
export const extractThemeStyles = (): Record<string, string> =>
  Object.fromEntries(
    Object.entries(THEMES).map(([name, theme]) => [
      name,
      extractStyle((components: ReactNode) => createElement(ConfigProvider, { theme }, components)),
    ]),
  );
