import { theme, type ThemeConfig } from 'antd';

export const GREEN = '#97b450';
export const OVERLAY_Z_INDEX = 2000;

/** White on the green has a contrast of 2.3, so text on it is dark, and green text is a darker or lighter green. */
const ON_GREEN = '#1f1f1f';

function themeOf(
  name: string,
  greenText: string,
  token: ThemeConfig['token'],
  algorithm?: ThemeConfig['algorithm'],
): ThemeConfig {
  return {
    cssVar: { key: `theme-${name}` },
    hashed: false,
    algorithm,
    token: {
      colorPrimary: GREEN,
      colorLink: greenText,
      colorPrimaryBorder: greenText,
      borderRadius: 8,
      controlHeight: 36,
      fontFamily: "'Inter Variable', -apple-system, Roboto, 'Segoe UI', Arial, sans-serif",
      zIndexPopupBase: OVERLAY_Z_INDEX,
      ...token,
    },
    components: {
      Button: {
        primaryColor: ON_GREEN,
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
        fontWeight: 500,
        defaultHoverColor: greenText,
        defaultActiveColor: greenText,
      },
      Tabs: { itemSelectedColor: greenText, itemHoverColor: greenText, itemActiveColor: greenText },
      Pagination: { colorPrimary: greenText, colorPrimaryHover: greenText },
      Dropdown: { colorPrimary: greenText },
      Checkbox: { colorWhite: ON_GREEN },
      DatePicker: { colorTextLightSolid: ON_GREEN },
      Table: {
        cellPaddingBlock: 11,
        cellPaddingInline: 8,
        headerBorderRadius: 0,
        headerColor: 'var(--muted)',
        headerBg: 'transparent',
        headerSplitColor: 'transparent',
        headerSortActiveBg: 'transparent',
        headerSortHoverBg: 'var(--page)',
        bodySortBg: 'transparent',
        rowSelectedBg: 'var(--tint)',
        colorPrimary: greenText,
      },
      Radio: { colorPrimary: greenText },
    },
  };
}

export const THEMES = {
  light: themeOf('light', '#566e1f', {
    colorText: '#1f1f1f',
    colorTextSecondary: '#565b50',
    colorTextDescription: '#565b50',
    colorTextPlaceholder: '#6f746a',
    colorBorder: '#c9cdc1',
    colorBorderSecondary: '#e6e9e0',
    colorError: '#c0271d',
    colorErrorBg: '#fdf0ee',
  }),
  dark: themeOf(
    'dark',
    '#b9d47a',
    {
      colorBgContainer: '#1d211a',
      colorBgElevated: '#272c23',
      colorTextSecondary: '#b3b9aa',
      colorTextDescription: '#b3b9aa',
      colorTextPlaceholder: '#979d8f',
      colorBorder: '#4b5243',
      colorBorderSecondary: '#31372b',
      colorError: '#ff8a80',
    },
    theme.darkAlgorithm,
  ),
};
