import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const roboto = (style: string): string => require.resolve(`pdfmake/fonts/Roboto/Roboto-${style}.ttf`);
const dejaVu = require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');

/** In order of preference. DejaVu has the symbols that Roboto lacks, and all of them only in its regular style. */
export const FONTS = {
  Roboto: {
    normal: roboto('Regular'),
    bold: roboto('Medium'),
    italics: roboto('Italic'),
    bolditalics: roboto('MediumItalic'),
  },
  DejaVu: { normal: dejaVu, bold: dejaVu, italics: dejaVu, bolditalics: dejaVu },
};
export type FontName = keyof typeof FONTS;

interface Fontkit {
  openSync: (path: string) => { characterSet: number[] };
}

const characterSets: Partial<Record<FontName, Set<number>>> = {};

function hasGlyph(font: FontName, character: string): boolean {
  characterSets[font] ??= new Set((require('fontkit') as Fontkit).openSync(FONTS[font].normal).characterSet);
  return characterSets[font].has(character.codePointAt(0) ?? 0);
}

/** DejaVu has these letters, but pdfmake would set their words from left to right. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

/** The font that prints a character, if any does. */
export function fontFor(character: string): FontName | undefined {
  if (/[ -~\n\r]/.test(character)) return 'Roboto';
  if (RIGHT_TO_LEFT.test(character)) return undefined;
  return (['Roboto', 'DejaVu'] as const).find((font) => hasGlyph(font, character));
}

/** Joins accents to their letters, and drops the marks that have no shape, such as an emoji's variant. */
export const visibleText = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/(?![\n\r])\p{Cc}|\u3000/gu, ' ');
