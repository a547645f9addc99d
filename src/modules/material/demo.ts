import { projects } from '@modules/projects';
import { create } from '@platform/server/crud/operations';
import {
  emblem,
  floorPlan,
  seascape,
  stage,
  storeDocument,
  storePicture,
} from '@platform/server/demo/artwork';
import type { Demo } from '@platform/server/demo/demo';
import { material } from './resource';

const [TRIO, THEATRE] = ['Lúa de Xeada', 'Teatro do Farol'];

const PHOTOGRAPHER = 'Lucía Barreiro';

interface Piece {
  project: string;
  materialType: string;
  title: string;
  drawing?: string;
  lines?: string[];
  /** Days from today. */
  rights?: number;
  credit?: string;
  link?: string;
  text?: string;
}

const PIECES: Piece[] = [
  {
    project: THEATRE,
    materialType: 'biography',
    title: 'A compañía',
    text: 'Teatro do Farol constrúe os seus monicreques con madeira que trae o mar, e lévaos a teatros, escolas e prazas.',
  },
  {
    project: TRIO,
    materialType: 'rider',
    title: 'Rider técnico',
    lines: [
      'Tres micrófonos de voz e tres de instrumento.',
      'Tres monitores con mesturas independentes.',
      'Proba de son de sesenta minutos.',
    ],
  },
  {
    project: TRIO,
    materialType: 'video_link',
    title: 'Muiñeira da xeada, en directo',
    link: 'https://example.org/videos/muineira',
  },
  {
    project: TRIO,
    materialType: 'biography',
    title: 'Biografía breve',
    text:
      'Lúa de Xeada é un trío de voz, violín e gaita que compón música nova con formas vellas. ' +
      'Leva dous discos e máis de cen concertos por Galicia, Asturias e Portugal.',
  },
  { project: TRIO, materialType: 'stage_plot', title: 'Plano do trío', drawing: floorPlan() },
  {
    project: TRIO,
    materialType: 'photo',
    title: 'Primeira xira',
    drawing: stage('#1d3b34', '#c9f0a8'),
    credit: 'Estudio Néboa',
    rights: -20,
  },
  { project: TRIO, materialType: 'logo', title: 'Logotipo', drawing: emblem('#232b57') },
  {
    project: THEATRE,
    materialType: 'poster',
    title: 'O faro que tiña medo da noite',
    drawing: seascape('#14213d', '#fca311', '#3d7ea6', 90, 127),
    credit: 'Noa Peña',
  },
  {
    project: THEATRE,
    materialType: 'photo',
    title: 'Estrea no Principal',
    drawing: stage('#5a1f2b', '#ffb36b', [62, 98]),
    credit: PHOTOGRAPHER,
  },
  {
    project: TRIO,
    materialType: 'poster',
    title: 'Cartel da xira',
    drawing: seascape('#232b57', '#f4f1de', '#7cc4d6', 90, 127),
  },
  {
    project: TRIO,
    materialType: 'photo',
    title: 'Directo na Ribeira Nova',
    drawing: stage('#232b57', '#ffd98a'),
    credit: PHOTOGRAPHER,
    rights: 700,
  },
];

export const order = 73;

export async function seed(demo: Demo): Promise<void> {
  const ctx = await demo.as('editor', demo.day(-1));
  const idOf = async (name: string): Promise<number> => (await demo.find(projects, { name })).id;

  for (const { project, drawing, lines, rights, ...piece } of PIECES) {
    await create(ctx, material, {
      ...piece,
      ...(drawing && { fileId: await storePicture(ctx, piece.title, drawing) }),
      ...(lines && { fileId: await storeDocument(ctx, piece.title, lines) }),
      projectId: await idOf(project),
      rightsExpireOn: rights && demo.day(rights),
    });
  }
}
