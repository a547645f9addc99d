import type { Context } from '../context';
import { storeFile } from '../files/files';
import { heading } from '../pdf/parts';
import { renderPdf } from '../pdf/render-pdf';
import { drawPicture } from './demo';

// Shapes only: lettering would depend on the fonts that the machine has.
const svg = (width: number, height: number, background: string, shapes: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width * 4}" height="${height * 4}" viewBox="0 0 ${width} ${height}">
    <rect width="${width}" height="${height}" fill="${background}"/>${shapes}</svg>`;

const performer = (x: number): string =>
  `<circle cx="${x}" cy="49" r="4.5"/><path d="M${x - 7} 78l2-19q5-6 10 0l2 19z"/>`;

export const stage = (night: string, light: string, places = [48, 80, 112]): string =>
  svg(
    160,
    90,
    night,
    `<g fill="${light}" opacity=".4">${places.map((x) => `<path d="M${160 - x} -4L${x - 22} 78h44z"/>`).join('')}</g>
    <g fill="#11131a">${places.map(performer).join('')}<rect y="77" width="160" height="13"/></g>`,
  );

export const seascape = (sky: string, sun: string, sea: string, width = 160, height = 90): string =>
  svg(
    width,
    height,
    sky,
    `<circle cx="${width * 0.64}" cy="${height * 0.42}" r="19" fill="${sun}"/>` +
      [0.58, 0.7, 0.82]
        .map(
          (level) =>
            `<path d="M${-level * 90} ${height * level}q20-10 40 0${'t40 0'.repeat(6)}V${height}H-90z" fill="${sea}" opacity=".55"/>`,
        )
        .join(''),
  );

export const emblem = (ink: string): string =>
  svg(
    90,
    90,
    '#fff',
    `<circle cx="45" cy="45" r="30" fill="${ink}"/><circle cx="56" cy="38" r="24" fill="#fff"/>`,
  );

export const floorPlan = (): string =>
  svg(
    160,
    90,
    '#fff',
    `<g fill="none" stroke="#1f3a4d" stroke-width="1.2"><rect x="10" y="10" width="140" height="70"/>
    ${[40, 80, 120].map((x) => `<circle cx="${x}" cy="36" r="8"/><path d="M${x} 47v9M${x - 9} 72l3-8h12l3 8z"/>`).join('')}</g>`,
  );

export const newspaper = (): string =>
  svg(
    90,
    90,
    '#f1ede2',
    `<path d="M8 12h74M8 21h50" stroke="#222" stroke-width="5"/><rect x="8" y="30" width="40" height="30" fill="#8a94a0"/>
    <path d="M53 32h29m-29 6h29m-29 6h29m-29 6h29m-29 6h29M8 67h74M8 73h74M8 79h48" stroke="#999" stroke-width="2"/>`,
  );

export const storePicture = async (ctx: Context, name: string, drawing: string): Promise<number> =>
  storeFile(ctx, { name: `${name}.png`, mediaType: 'image/png', content: await drawPicture(drawing) });

export const storeDocument = async (ctx: Context, title: string, lines: string[]): Promise<number> =>
  storeFile(ctx, await renderPdf(ctx, { title, content: [heading(title), { ul: lines }] }));
