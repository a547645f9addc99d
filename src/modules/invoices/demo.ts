import { contacts } from '@modules/contacts';
import { projects } from '@modules/projects';
import { daysBetween } from '@platform/domain/dates';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { create, runAction, update } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { saveSettings } from '@platform/server/settings/settings';
import { addManyInvoices } from './demo/many-invoices';
import { invoices } from './resource';
import { recordIssuedElsewhere } from './server/record-issued-elsewhere';
import { billing } from './settings';

/** What becomes of an invoice after its issue. */
type Fate = 'paid' | 'unpaid' | 'part_paid' | 'cancelled' | 'discounted' | 'draft';
type Line = [description: string, quantity: number, euros: number, more?: object];
type Job = [day: number, fate: Fate, producer: string, project: string | null, concept: string, ...Line[]];

const [BAND, COMPANY, WORKSHOPS] = ['Lúa de Xeada', 'Teatro do Farol', 'Obradoiros de verán'];
const TOWN = 'Concello de Vilaexemplo';
const OTHER_TOWN = 'Concello de Ribafinxida';
const PROMOTER = 'Muíño Producións, S.L.';
const SOCIETY = 'Asociación Cultural O Lousado';
const FESTIVAL = 'Festivais do Solpor, S.L.';
const TEACHING = { exemption: 'exempt_education' };

// prettier-ignore
const JOBS: Job[] = [
  [-322, 'paid', PROMOTER, BAND, 'Sesión de gravación', ['Xornada de estudio, tres músicos', 2, 540]],
  [-290, 'paid', OTHER_TOWN, WORKSHOPS, 'Aulas de pandeireta', ['Horas de aula', 24, 32, TEACHING]],
  [-260, 'paid', SOCIETY, null, 'Aluguer de equipo de son', ['Equipo de 4.000 W, por día', 2, 180], ['Transporte, en km', 212, 0.26]],
  [-228, 'cancelled', FESTIVAL, COMPANY, 'Pasarrúas de inauguración', ['Pasarrúas con monicreques xigantes', 1, 1_250]],
  [-199, 'paid', TOWN, WORKSHOPS, 'Curso de fotografía de escena', ['Horas de aula', 20, 35, TEACHING], ['Caderno do curso', 15, 9.5, { vatRate: 4 }]],
  [-165, 'unpaid', SOCIETY, BAND, 'Foliada de aniversario', ['Actuación en acústico', 1, 700]],
  [-130, 'paid', FESTIVAL, null, 'Persoal técnico do festival', ['Técnica de son, por xornada', 3, 220], ['Técnico de iluminación, por xornada', 3, 220]],
  [-108, 'discounted', PROMOTER, BAND, 'Música para unha curtametraxe',
    ['Composición e arranxos', 1, 1_400, { exemption: 'exempt_authors' }],
    ['Gravación e mestura, por hora', 16, 45, { discountRate: 10 }],
    ['Discos para a promoción', 40, 8.26]],
  [-84, 'paid', TOWN, WORKSHOPS, 'Campamento musical', ['Horas de aula', 37.5, 32, TEACHING]],
  [-44, 'unpaid', FESTIVAL, COMPANY, 'Construción de monicreques', ['Monicreque de vara, por peza', 4, 310]],
  [-33, 'paid', SOCIETY, BAND, 'Venda de discos', ['Disco «Xeada», en CD', 25, 8.26], ['Cancioneiro impreso', 10, 14.42, { vatRate: 4 }]],
  [-9, 'unpaid', OTHER_TOWN, WORKSHOPS, 'Obradoiro de cantos de Reis', ['Horas de aula', 12, 32, TEACHING]],
  [-2, 'draft', PROMOTER, null, 'Aluguer de focos', ['Foco LED, por día', 12, 14], ['Montaxe, por hora', 5, 28]],
];

const DAYS_TO_PAY = 19;

/** The fate of a booking's invoice, by how long ago it was played. */
function fateAt(day: number): Fate {
  if (day > -8) return 'draft';
  if (day > -20) return 'unpaid';
  return day < -60 && day > -75 ? 'part_paid' : 'paid';
}

type Event = [day: number, happen: (ctx: Context) => Promise<unknown>];

function lifeOf(demo: Demo, id: number, day: number, fate: Fate): Event[] {
  const pay = (after: number, share: number): Event => [
    day + after,
    async (ctx) => {
      const { outstandingCents } = await getRowUnchecked(ctx, invoices, id);
      const amountCents = Math.round(outstandingCents * share);
      await runAction(ctx, invoices, id, 'payments', { date: demo.day(day + after), amountCents });
    },
  ];
  const correct = (reason: string, lines?: object[]): Event => [
    day + 6,
    async (ctx) => {
      const draft = await runAction(ctx, invoices, id, 'correct', { reason });
      if (lines) await update(ctx, invoices, draft.id, { lines });
      await runAction(ctx, invoices, draft.id, 'issue');
    },
  ];
  const issue: Event = [day, (ctx) => runAction(ctx, invoices, id, 'issue')];
  const unusedHours = { description: 'Horas de mestura non empregadas', quantity: -4, unitPriceCents: 4_050 };
  const lives: Record<Fate, Event[]> = {
    draft: [],
    unpaid: [issue],
    paid: [issue, pay(DAYS_TO_PAY, 1)],
    part_paid: [issue, pay(DAYS_TO_PAY, 0.5)],
    cancelled: [issue, correct('A actuación suspendeuse pola choiva')],
    discounted: [issue, correct('A mestura levou catro horas menos', [unusedHours]), pay(DAYS_TO_PAY, 0.4)],
  };
  return lives[fate];
}

async function draft(demo: Demo, [day, , producer, project, concept, ...lines]: Job): Promise<number> {
  const { id } = await create(await demo.as('editor', demo.day(day)), invoices, {
    concept,
    producerId: (await demo.find(contacts, { name: producer })).id,
    projectId: project && (await demo.find(projects, { name: project })).id,
    serviceDate: demo.day(day - 2),
    lines: lines.map(([description, quantity, euros, more]) => ({
      description,
      quantity,
      unitPriceCents: Math.round(euros * 100),
      ...more,
    })),
  });
  return id;
}

export const order = 50;

export async function seed(demo: Demo): Promise<void> {
  const admin = await demo.as('admin', demo.day(-350));
  await saveSettings(admin, billing, {
    iban: 'ES8200000000000000000000',
    footer: 'Inscrita no Rexistro de Cooperativas de Galicia co número 0000-C. Datos inventados, de mostra.',
  });
  await recordIssuedElsewhere(admin, {
    code: 'ANT/118',
    date: demo.day(-360),
    producerId: (await demo.find(contacts, { name: PROMOTER })).id,
    concept: 'Última factura do programa anterior',
    taxBaseCents: 90_000,
    vatRate: 21,
    paidOn: demo.day(-352),
  });

  const events: Event[] = [];
  for (const { id, serviceDate } of await getRowsUnchecked(demo.ctx, invoices, { status: 'draft' })) {
    const day = daysBetween(demo.today, serviceDate ?? demo.today);
    events.push(...lifeOf(demo, id, day + 1, fateAt(day)));
  }
  for (const job of JOBS) events.push(...lifeOf(demo, await draft(demo, job), job[0], job[1]));
  // A series only moves forward in time.
  for (const [day, happen] of events.sort(([a], [b]) => a - b))
    await happen(await demo.as('admin', demo.day(day)));

  if (demo.options.invoices) await addManyInvoices(demo, demo.options.invoices);
}
