import { projects } from '@modules/projects';
import { create } from '@platform/server/crud/operations';
import { newspaper, storePicture } from '@platform/server/demo/artwork';
import type { Demo } from '@platform/server/demo/demo';
import { clipping } from './resource';

const [TRIO, THEATRE] = ['Lúa de Xeada', 'Teatro do Farol'];

/** [project, days ago, outlet, medium, headline, quote] */
const CLIPPINGS = [
  [
    TRIO,
    2,
    'O Diario da Ría',
    'press',
    'Lúa de Xeada esgota as entradas na Ribeira',
    'Tres músicos que soan coma unha orquestra de aldea, sen unha nota de máis.',
  ],
  [
    TRIO,
    27,
    'Radio Solpor',
    'radio',
    'Entrevista: como se compón unha muiñeira nova',
    'A tradición non se conserva: úsase.',
  ],
  [
    TRIO,
    88,
    'Revista Pandeireta',
    'online',
    'Os dez discos de folk do ano',
    'O debut máis maduro que escoitamos en moito tempo.',
  ],
  [TRIO, 140, 'Televisión do Val', 'television', 'Música ao pé do mosteiro', null],
  [
    THEATRE,
    14,
    'O Diario da Ría',
    'press',
    'Un faro con medo que namora a cativada',
    'Cincuenta minutos sen que ninguén se movese da cadeira.',
  ],
  [
    THEATRE,
    75,
    'Escena Miúda',
    'online',
    'Monicreques feitos con madeira de deriva',
    'Artesanía e humor a partes iguais.',
  ],
] as const;

export const order = 73;

export async function seed(demo: Demo): Promise<void> {
  const ctx = await demo.as('editor', demo.day(-1));
  const scanId = await storePicture(ctx, 'recorte', newspaper());
  for (const [index, [project, daysAgo, outlet, medium, headline, quote]] of CLIPPINGS.entries()) {
    await create(ctx, clipping, {
      ...{ outlet, medium, headline, quote },
      ...(medium === 'press' ? { fileId: scanId } : { link: `https://example.org/prensa/${index + 1}` }),
      projectId: (await demo.find(projects, { name: project })).id,
      date: demo.day(-daysAgo),
    });
  }
}
