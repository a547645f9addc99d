import type { CustomTableLayout } from 'pdfmake/interfaces';

export const PAGE_MARGIN = 48;
export const COLOURS = {
  text: '#1f1f1f',
  muted: '#595959',
  green: '#566e1f',
  tint: '#f3f6ea',
  rule: '#d9dcd2',
};

const ruled = (padding: NonNullable<CustomTableLayout['paddingTop']>): CustomTableLayout => ({
  hLineWidth: (line) => (line === 0 ? 0 : 0.5),
  hLineColor: COLOURS.rule,
  vLineWidth: () => 0,
  paddingTop: padding,
  paddingBottom: padding,
});

/** A table names its layout, as functions cannot be sent to the thread that draws it. */
export const TABLE_LAYOUTS = {
  ruled: ruled(() => 4),
  dense: ruled(() => 2),
  // Its rows close up as its type shrinks.
  schedule: { ...ruled((_, { fontSize = 9 }) => (fontSize - 6) * 0.8), paddingLeft: () => 0 },
  totals: { defaultBorder: false, paddingTop: () => 4, paddingBottom: () => 3, vLineWidth: () => 0 },
  tiles: { hLineColor: 'white', vLineColor: 'white', paddingTop: () => 4, paddingBottom: () => 4 },
} satisfies Record<string, CustomTableLayout>;
