import { create, runAction } from '@platform/server/crud/operations';
import { seascape, stage, storePicture } from '@platform/server/demo/artwork';
import type { Demo } from '@platform/server/demo/demo';
import { news } from './resource';

const ARTICLES = [
  {
    offset: -9,
    pinned: true,
    title: 'Asemblea xeral: orde do día e documentos',
    drawing: seascape('#dfeccb', '#97b450', '#1f3a4d'),
    body: `A asemblea ordinaria será o último sábado do mes que vén, ás **11:00**, no local da cooperativa.

## Orde do día

1. Contas do exercicio e destino dos excedentes.
2. Revisión da comisión de xestión.
3. Compra dunha furgoneta para as xiras.

Quen non poida vir pode delegar o voto escribindo a [oficina@example.org](mailto:oficina@example.org).`,
  },
  {
    offset: -2,
    title: 'Lúa de Xeada enche o Auditorio da Ribeira Nova',
    drawing: stage('#232b57', '#ffd98a'),
    body: `O trío presentou o seu segundo disco con todas as entradas vendidas e dous bises.

> Nunca tal viramos: a xente cantaba pezas que levan un mes publicadas.

Grazas a Iria polo son e a Lucía polas fotos, que xa están no material do proxecto.`,
  },
  {
    offset: -16,
    title: 'Teatro do Farol estrea espectáculo de monicreques',
    drawing: stage('#5a1f2b', '#ffb36b', [62, 98]),
    body: `*O faro que tiña medo da noite* dura cincuenta minutos e está pensado para público a partir de catro anos.

Cabe en escenarios de seis por catro metros e móntase en dúas horas, así que pode ir a escolas e centros sociais.`,
  },
  {
    offset: -34,
    title: 'Os gastos de viaxe xa se poden pasar dende o móbil',
    drawing: seascape('#fbe3c2', '#e8743b', '#2f6f73'),
    body: `Non fai falta gardar os tíckets ata fin de mes:

- Abre a actuación e engade a viaxe.
- Anota os quilómetros e as peaxes.
- Fai unha foto do recibo.

O aprobado entra na seguinte liquidación.`,
  },
  {
    offset: 6,
    title: 'Horario da oficina nas próximas semanas',
    body: 'Atenderemos de **9:00 a 14:00**. As altas urxentes pídense por teléfono, cun día de antelación.',
  },
];

export const order = 70;

export async function seed(demo: Demo): Promise<void> {
  for (const { offset, drawing, ...article } of ARTICLES) {
    const publishDate = demo.day(offset);
    const ctx = await demo.as('editor', publishDate);
    const pictureId = drawing && (await storePicture(ctx, 'portada', drawing));
    const { id } = await create(ctx, news, { ...article, publishDate, pictureId });
    await runAction(ctx, news, id, 'publish');
  }
  await create(await demo.as('editor'), news, {
    title: 'Balance da tempada',
    body: 'Falta pechar as cifras coa asesoría antes de publicalo.',
  });
}
